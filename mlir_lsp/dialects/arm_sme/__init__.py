"""The arm_sme dialect."""
