"""The games. Each is one package behind `protocol`, and only `registry` names them."""
