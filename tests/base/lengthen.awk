# Turns the output of "msgen --no-wrap" into a language whose texts are a third longer. What is added
# includes « and » around the text, if it comes to two characters. Run it with LC_ALL=C.

function lengthened(text,    letters, extra, filling, newline) {
    newline = sub(/\\n$/, "", text) ? "\\n" : ""
    letters = text
    gsub(/[\200-\277]/, "", letters)
    gsub(/\\./, "x", letters)
    extra = int((length(letters) + 2) / 3)
    if (extra < 2)
        return text "~" newline
    # Long filling is in words, so that a paragraph can wrap in it.
    for (filling = ""; length(filling) < extra - 2; )
        filling = filling (length(filling) % 6 == 2 && length(filling) < extra - 3 ? " " : "~")
    return "«" text filling "»" newline
}

function flush() {
    if (keyword)
        print keyword " \"" lengthened(text) "\""
    keyword = ""
}

/^msgid / && entries++ == 0 { in_header = 1 }
/^$/ { in_header = 0 }
in_header { sub(/CHARSET/, "UTF-8"); sub(/INTEGER; plural=EXPRESSION/, "2; plural=n != 1"); print; next }
/^msgstr/ { flush(); keyword = $1; text = ""; sub(/^[^ ]* /, "") }
keyword && /^"/ { text = text substr($0, 2, length($0) - 2); next }
{ flush(); print }
END { flush() }
