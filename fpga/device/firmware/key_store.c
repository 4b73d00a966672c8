/* Two blocks of the flash take turns. A write fills the spare one, marks it as finished, and only
 * then erases the other. Erasing the key is the same, with an empty record. */
#include "key_store.h"

#include "checksum.h"
#include "flash.h"
#include "wipe.h"

/* The end of the first 4 MiB: past either board's bitstream, and within the smallest flash. */
enum { FIRST_SLOT = 0x3E0000, SLOTS = 2, VERSION = 1, NO_SLOT = -1 };

#define MAGIC 0x4C435254u /* "TRCL" */
#define ERASED 0xFFFFFFFFu

typedef struct {
    uint32_t magic;
    uint16_t version, key_size;
    uint32_t generation;
    uint8_t key[(MAX_PRIVATE_KEY_SIZE + 3) / 4 * 4];
    uint32_t checksum;
    uint32_t finished; /* Cleared last. It tells a damaged record from one that was cut off. */
} record;

/* Of the first four, the later is the worse to overwrite. */
typedef enum { BLANK, CUT_OFF, DAMAGED, NEWER, WHOLE } condition;

static struct {
    record content;
    condition state;
} slots[SLOTS];

static uint32_t address_of(int slot)
{
    return FIRST_SLOT + (uint32_t)slot * FLASH_BLOCK_SIZE;
}

static uint32_t checksum_of(const record *content)
{
    return crc_of(content, offsetof(record, checksum));
}

static bool is_blank(const record *content)
{
    uint8_t ones = 0xFF;
    for (size_t i = 0; i < sizeof *content; i++) {
        ones &= ((const uint8_t *)content)[i];
    }
    return ones == 0xFF;
}

static condition condition_of(const record *content)
{
    if (content->magic == MAGIC && content->checksum == checksum_of(content)) {
        if (content->version != VERSION) {
            return NEWER;
        }
        return content->key_size <= MAX_PRIVATE_KEY_SIZE ? WHOLE : DAMAGED;
    }
    if (content->finished != ERASED) {
        return DAMAGED;
    }
    return is_blank(content) ? BLANK : CUT_OFF;
}

static bool inspect(int slot)
{
    bool answers = flash_read(address_of(slot), &slots[slot].content, sizeof(record));
    slots[slot].state = condition_of(&slots[slot].content);
    return answers;
}

static bool has(condition state)
{
    return slots[0].state == state || slots[1].state == state;
}

static int newest(void)
{
    if (slots[0].state == WHOLE && slots[1].state == WHOLE) {
        return slots[1].content.generation > slots[0].content.generation;
    }
    return has(WHOLE) ? slots[1].state == WHOLE : NO_SLOT;
}

static bool erase(int slot)
{
    return flash_erase(address_of(slot)) && inspect(slot) && slots[slot].state == BLANK;
}

/* Writes the slot's content from the RAM, and marks it only once it has read back whole. */
static bool program(int slot)
{
    static const uint32_t zero = 0;
    const record *content = &slots[slot].content;
    uint32_t checksum = content->checksum, mark = address_of(slot) + offsetof(record, finished);
    uint32_t marked = ERASED;
    return flash_program(address_of(slot), content, offsetof(record, finished)) && inspect(slot) &&
           slots[slot].state == WHOLE && content->checksum == checksum &&
           flash_program(mark, &zero, sizeof zero) && flash_read(mark, &marked, sizeof marked) &&
           marked == 0;
}

static bool survey(void)
{
    if (!inspect(0) || !inspect(1)) {
        return false;
    }
    int current = newest();
    if (current == NO_SLOT || has(NEWER)) {
        return true;
    }
    /* Cells whose programming was cut off may read rightly today, and not tomorrow. */
    if (slots[current].content.finished != 0 && !program(current)) {
        return false;
    }
    return slots[1 - current].state == BLANK || erase(1 - current);
}

static reply_code fetch(private_key *key)
{
    int current = newest();
    if (has(NEWER)) {
        return REPLY_NEWER_STORE;
    }
    if (current == NO_SLOT) {
        return has(DAMAGED) ? REPLY_DAMAGED_STORE : REPLY_NO_KEY;
    }
    key->size = slots[current].content.key_size;
    memcpy(key->bytes, slots[current].content.key, key->size);
    return key->size > 0 ? REPLY_OK : REPLY_NO_KEY;
}

static bool replace(const private_key *key)
{
    int current = newest();
    int spare = current != NO_SLOT ? 1 - current : slots[1].state < slots[0].state;
    uint32_t generation = current != NO_SLOT ? slots[current].content.generation + 1 : 0;

    /* A block that reads as blank may be one whose erasing was cut off. But a fresh flash is left
     * alone, since a cut would make that look damaged. */
    if ((current != NO_SLOT || slots[spare].state != BLANK) && !erase(spare)) {
        return false;
    }
    record *content = &slots[spare].content;
    *content = (record){MAGIC, VERSION, (uint16_t)key->size, generation, {0}, 0, ERASED};
    memcpy(content->key, key->bytes, key->size);
    content->checksum = checksum_of(content);
    return program(spare) && (slots[1 - spare].state == BLANK || erase(1 - spare));
}

reply_code key_store_read(private_key *key)
{
    reply_code code = survey() ? fetch(key) : REPLY_FLASH_FAULT;
    wipe(slots, sizeof slots);
    return code;
}

reply_code key_store_write(const private_key *key)
{
    bool written = survey() && replace(key);
    wipe(slots, sizeof slots);
    return written ? REPLY_OK : REPLY_FLASH_FAULT;
}

void key_store_recover(void)
{
    survey(); /* A failure shows again at the first request. */
    wipe(slots, sizeof slots);
}
