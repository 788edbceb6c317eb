"""The shard dialect."""
