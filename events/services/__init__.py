"""Every change to stored data. Each service is one transaction."""
