test:
	@docker ps label=make
	@sleep 0.01
	@for i in 1; do sleep 0.02; done | cat
