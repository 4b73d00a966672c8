#ifndef VECTORS_SYNTHETIC_H
#define VECTORS_SYNTHETIC_H

void write_synthetic_vectors(void);

#endif
