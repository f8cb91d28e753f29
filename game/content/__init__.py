"""Reading and checking scenario, design and ruleset files. The only importer of yaml."""
