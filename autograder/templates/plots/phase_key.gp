# The phases' names and colours.
array phase[6] = ["setup", "upload", "compute", "download", "exchange", ""]
array shade[6] = ["#e69f00", "#56b4e9", "#009e73", "#0072b2", "#d55e00", ""]
