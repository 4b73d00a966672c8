#ifndef VECTORS_CAPTURE_H
#define VECTORS_CAPTURE_H

/* Samples the reference's own calls between the two, and then writes them. */
void start_capture(void);
void write_captured_vectors(const char *kind);

#endif
