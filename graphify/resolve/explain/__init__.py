"""Put into words how a call was resolved, for `graphify why`. Nothing here makes an edge."""
