.PHONY: screenshot

screenshot: setup ## Take the manual's picture of `tercel gui` again
	@$(INSTALL) xvfb:Xvfb python3-tk
	RENEW=1 $(PYTHON) -m pytest tests/gui/test_screenshot.py
