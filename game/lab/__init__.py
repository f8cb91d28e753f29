"""The balance lab: tables whose every cell is many battles."""
