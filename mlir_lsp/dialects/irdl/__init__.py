"""The irdl dialect."""
