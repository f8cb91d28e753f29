"""Pictures made by code: hulls, the backdrop and the bridge."""
