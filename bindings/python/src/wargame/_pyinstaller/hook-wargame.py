"""Names what the extension module imports from C, where PyInstaller cannot see it."""

hiddenimports = ["_cffi_backend"]
