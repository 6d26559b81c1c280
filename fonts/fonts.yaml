# Which face plays which role. An entry names a file inside an installed package or, with no
# `package`, a TrueType file in this folder. A deck can replace any role under its own `fonts` key.
roles:
  body: {package: fontpkg_fira_sans, file: files/FiraSans-Regular.ttf}
  strong: {package: fontpkg_fira_sans, file: files/FiraSans-SemiBold.ttf}
  label: {package: fontpkg_fira_sans_condensed, file: files/FiraSansCondensed-Medium.ttf}
  title: {package: fontpkg_fira_sans_condensed, file: files/FiraSansCondensed-Bold.ttf}
  display: {package: fontpkg_black_ops_one, file: files/BlackOpsOne-Regular.ttf}

# Roles whose faces are tried, in order, for a character that the chosen face lacks.
# The deck's own fonts come next, and the icons last.
fallback: [title, body]

icons:
  package: fontawesomefree
  file: static/fontawesomefree/webfonts/fa-solid-900.ttf
  aliases: static/fontawesomefree/css/fontawesome.css
