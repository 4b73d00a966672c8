/* Prints the vectors as JSON Lines. */

#include "write.h"

#include <inttypes.h>
#include <stdio.h>

static void write_array(const uint64_t *values, size_t length, value_type type, int first)
{
    printf("%s", first ? "[" : ",[");
    for (size_t i = 0; i < length; i++) {
        const char *comma = i ? "," : "";
        if (type == BINARY64) {
            printf("%s\"%016" PRIx64 "\"", comma, values[i]);
        } else {
            printf("%s%" PRId64, comma, (int64_t)values[i]);
        }
    }
    printf("]");
}

operands write_vector(operation op, unsigned logn, const char *kind, const operands *inputs)
{
    const signature *shape = &signatures[op];
    operands outputs = run_reference(op, logn, inputs);

    printf("{\"op\":\"%s\",\"logn\":%u,\"kind\":\"%s\",\"in\":[", shape->name, logn, kind);
    for (size_t i = 0; i < shape->inputs; i++) {
        write_array(inputs->values[i], input_length(op, logn, i), shape->input_type, i == 0);
    }
    printf("],\"out\":[");
    for (size_t i = 0; i < shape->outputs; i++) {
        write_array(outputs.values[i], output_length(op, logn), shape->output_type, i == 0);
    }
    printf("]}\n");
    return outputs;
}
