"""A fight put into words and figures, for every interface. Nothing here changes a fight."""
