"""Rangeband. The commands and file formats are the public interface; every module here is private."""
