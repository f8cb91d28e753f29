"""The user's folders and small files: safe writing, format versions, settings and progress."""
