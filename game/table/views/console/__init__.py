"""The `console` part: what someone with a seat on a side sees while nothing is asked of them."""
