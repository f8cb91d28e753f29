"""The table's pages and sockets, on one port. Importing it imports aiohttp, so do that only when hosting."""
