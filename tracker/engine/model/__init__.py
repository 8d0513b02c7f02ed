"""What a fight is made of. These types hold figures and no rules; saves store them as they are."""
