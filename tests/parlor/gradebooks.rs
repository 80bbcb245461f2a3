//! Sending marks back to a course site.
