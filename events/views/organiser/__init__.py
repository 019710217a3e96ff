"""The pages that only an event's organiser can reach."""
