"""What the campaign's pages share."""
