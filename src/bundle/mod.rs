//! Archives, folders and streams as named files.
