"""The importer: from the records of TableGen to packs. Nothing here loads while checking."""
