"""The pages that are a picture and a few words: a new sector, an event, a landing, and the eve of a battle."""
