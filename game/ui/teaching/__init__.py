"""What the lessons, the sandbox and the first battle are drawn with."""
