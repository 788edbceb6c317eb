"""Every code that a finding can have, with its severity and its manual. A module is one group."""
