"""What a compiled document and a manifest say: routes, arguments, schemas, pages and errors."""
