"""Facts, as tracked views; the memo; and what an edit invalidates."""
