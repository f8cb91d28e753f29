"""The big screen of a table: choosing what to host, the lobby, and the battle that phones play."""
