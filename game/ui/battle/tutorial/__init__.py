"""The guided first battle."""
