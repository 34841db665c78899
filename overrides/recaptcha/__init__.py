"""reCAPTCHA Enterprise: assessments of the tokens that a scenario declares."""
