# Fills the manual's @COMMANDS@, @OPTIONS@, @MODES@ and @KEYS@ from the program's own tables.
# Usage: awk -v version=V -v docdir=D -f manual.awk TABLE.def... chomp3.1.in

function roff(text) {
    gsub(/-/, "\\-", text)
    return "\\&" text
}

function bold(text) {
    return "\\fB" roff(text) "\\fR"
}

function item(tag, text) {
    return ".TP\n" tag "\n" roff(text) "\n"
}

function bold_words(text,    words, count, at, result) {
    count = split(text, words, " ")
    for (at = 1; at <= count; at++)
        result = result (at > 1 ? " " : "") bold(words[at])
    return result
}

function end_action() {
    if (action_keys != "")
        part["@KEYS@"] = part["@KEYS@"] item(action_keys, action_help)
    action_keys = ""
}

# The strings of an entry are its even fields.
BEGIN { FS = "\"" }

/^COMMAND\(/ && $2 != "" {
    operands = $4
    gsub(/\|/, " | ", operands)
    formats = $6
    gsub(/\|/, ", ", formats)
    part["@COMMANDS@"] = part["@COMMANDS@"] \
        item(bold($2) (operands == "" ? "" : " " roff(operands)), $8 (formats == "" ? "" : " (" formats ")"))
}

/^OPTION\(/ {
    # In --help, this summary runs on into the list of formats.
    if ($2 == "format")
        $8 = $8 " the command's formats"
    part["@OPTIONS@"] = part["@OPTIONS@"] \
        item(($4 == "" ? "" : bold("-" $4) ", ") bold("--" $2) ($6 == "" ? "" : " " roff($6)), $8)
}

/^MODE\(/ { part["@MODES@"] = part["@MODES@"] item(bold($2) " (key " bold($4) ")", $6) }

/^GROUP\(/ {
    end_action()
    part["@KEYS@"] = part["@KEYS@"] ".SS " $2 "\n"
}

/^ACTION\(/ {
    end_action()
    action_keys = bold_words($2)
    action_help = $4
}

/^AND\(/ { action_keys = action_keys "\n.TQ\n" bold_words($2) }

FILENAME !~ /\.def$/ {
    end_action()
    sub(/@VERSION@/, version)
    sub(/@DOCDIR@/, docdir)
    if ($0 in part)
        printf "%s", part[$0]
    else
        print
}
