base: gunnery
name: single-roll
description: The streaky way, with one attack roll against one defence roll. It shows what splitting changes.

split_shots: no
