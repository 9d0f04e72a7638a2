#include <string.h>

#include "base/text.h"
#include "support/test.h"

TEST(every_character_survives_encoding_and_decoding)
{
    for (uint32_t character = 0; character < UTF8_INVALID; character++) {
        char bytes[UTF8_MAX_BYTES];
        uint32_t decoded;
        const size_t size = utf8_encode(character, bytes);
        const size_t read = utf8_decode(bytes, size, &decoded);
        if (character >= 0xD800 && character <= 0xDFFF)
            require(decoded == UTF8_INVALID && read == 1, "surrogate %x was accepted", character);
        else
            require(decoded == character && read == size, "%x came back as %x", character, decoded);
    }
}

static const struct {
    const char *raw, *escaped;
} escapes[] = {
    {"café × 3", "café × 3"},
    {"a\tb\r\n", "a\\tb\\r\\n"},
    {"\x1b[2J", "\\x1b[2J"},
    {"\xc2\x9b", "\\xc2\\x9b"}, /* CSI as one character */
    {"\xc0\xaf", "\\xc0\\xaf"}, /* an overlong slash */
    {"\xe2\x80", "\\xe2\\x80"}, /* cut short */
    {"0123456789abcde", "0123456789abcde"},
    {"0123456789abcdef", "0123456789ab..."},
    {"0123456789aéééé", "0123456789a..."},
};

TEST_EACH(escaping_leaves_only_printable_text, COUNT_OF(escapes))
{
    char out[16];
    text_escape(out, sizeof out, escapes[turn].raw, strlen(escapes[turn].raw));
    ck_assert_str_eq(out, escapes[turn].escaped);
}

TEST(a_cause_escapes_what_it_quotes)
{
    struct cause cause;
    ck_assert_int_eq(failure(&cause, STATUS_INVALID, "bad '%s'", "\x1b]0;x\a"), STATUS_INVALID);
    ck_assert_str_eq(cause.text, "bad '\\x1b]0;x\\x07'");
}
