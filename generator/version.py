"""The release number, which the package build reads too."""

VERSION = "1.0.0"
