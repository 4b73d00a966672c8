#ifndef VECTORS_FALCON_RUNS_H
#define VECTORS_FALCON_RUNS_H

void write_falcon_vectors(void);

#endif
