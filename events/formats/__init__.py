"""The stored formats: what an export holds, and the step from each old version."""
