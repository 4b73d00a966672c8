/* The polynomials that stay on the core between hooks. Each is known by its role, and by the
 * address of the array in which mlkem-native believes it to be. */

#ifndef TERCEL_MLKEM_RESIDENTS_H
#define TERCEL_MLKEM_RESIDENTS_H

#include "mlkem_session.h"

/* Factors and products are used once, and then vacate their place. Transforms stay. */
enum role { VACANT, TRANSFORM, FACTOR, PRODUCT };

typedef struct {
    const int16_t *array;
    enum role role;
    uint32_t address;
} resident;

static resident residents[MOST_RESIDENTS];

static void vacate_all(void)
{
    for (unsigned i = 0; i < MOST_RESIDENTS; i++)
        residents[i] = (resident){NULL, VACANT, AT_RESIDENTS + i * POLYNOMIAL_WORDS};
}

static resident *find(const int16_t *array, enum role role)
{
    for (resident *next = residents; next < residents + MOST_RESIDENTS; next++)
        if (next->array == array && next->role == role)
            return next;
    return NULL;
}

/* Only another version of mlkem-native could ask for one that is not there. */
static resident *expect(const int16_t *array, enum role role)
{
    resident *found = find(array, role);
    if (!found)
        tercel_mlkem_fail(TERCEL_BAD_ARGUMENT);
    return found ? found : residents;
}

static void assign(resident *place, const int16_t *array, enum role role)
{
    place->array = array;
    place->role = role;
}

static resident *admit(const int16_t *array, enum role role)
{
    resident *place = expect(NULL, VACANT);
    assign(place, array, role);
    return place;
}

#endif
