#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(
    entity_column_absent, "entity-column-absent", error,
    TR("No column holds spans, or a tag for each word. The file's columns are: {listed}."),
    TR("Give spans such as [[0, 3, \"PER\"]], lists of words and tags, or CoNLL. If one of these columns does "
       "hold them, set data.label to it. If the columns are wrong, set data.separator."));
FETTLE_FINDING(entities_absent, "entities-absent", error, TR("No row that is trained on has an entity."),
               TR("Check data.label, or mark some entities in the inspector."));
FETTLE_FINDING(entity_types_too_many, "entity-types-too-many", error,
               TR("There are more than {limit} different entity types."),
               TR("Check data.label: this looks like a column of words or ids."));
FETTLE_FINDING(entity_type_unseen, "entity-type-unseen", error,
               TR("Line {line} has an entity of the type \"{type}\", which training never has."),
               TR("Correct {count|this entity|these # entities}, or add training rows with that type."));
FETTLE_FINDING(entity_types_rare, "entity-types-rare", warning,
               TR("{count} entity {count|type has|types have} fewer than {least} entities to train on: {types}."),
               TR("Add more of them, or merge them into another type in the inspector."));
FETTLE_FINDING(entity_types_alike, "entity-types-alike", warning,
               TR("These entity types differ only in case: {types}."),
               TR("If they mean the same, merge them in the inspector."));

FETTLE_FINDING(
    entities_unreadable, "entities-unreadable", warning,
    TR("{count} {count|row has|rows have} no list of spans or tags that can be read, and {count|is|are} left "
       "out. Line {line} has: {cell}"),
    TR("Correct the file, or mark their entities in the inspector."));
FETTLE_FINDING(
    tag_count_differs, "tag-count-differs", warning,
    TR("{count} {count|row has|rows have} lists of words and tags of unequal length, and {count|is|are} left "
       "out. Line {line} has {words} {words|word|words} and {tags} {tags|tag|tags}."),
    TR("Give each word one tag, or mark their entities in the inspector."));
FETTLE_FINDING(words_not_in_text, "words-not-in-text", warning,
               TR("{count} {count|row has|rows have} words that {count|its|their} text lacks, and {count|is|are} left "
                  "out, first on line {line}."),
               TR("Set data.text to the column of words."));
FETTLE_FINDING(entity_rows_unusable, "entity-rows-unusable", error,
               TR("The entities of {count} of the {rows} rows cannot be read."), TR("Check data.text and data.label."));
FETTLE_FINDING(
    tag_without_start, "tag-without-start", warning,
    TR("{count} {count|tag continues|tags continue} an entity that has no start, first {tag} on line {line}. "
       "Each was taken to start one."),
    TR("Look whether the word before belongs to the entity. If it does not, write B in place of I."));
FETTLE_FINDING(tags_empty, "tags-empty", warning,
               TR("{count} {count|word has|words have} no tag, first on line {line}. That was taken to mean O."),
               TR("Give each word a tag."));
FETTLE_FINDING(tags_numbered, "tags-numbered", warning,
               TR("The tags are numbers with no names. Judged by their order, they mean: {meanings}."),
               TR("Set data.label_names to a file that lists the tags, such as O, B-PER and I-PER."));
FETTLE_FINDING(tag_unnamed, "tag-unnamed", error, TR("The tag {tag} on line {line} has no name."),
               TR("Add it to the file of data.label_names."));

FETTLE_FINDING(offsets_converted, "offsets-converted", info,
               TR("The spans fit their words only as data.offsets {counting}, and were read so."),
               TR("If they cover the wrong words, set data.offsets."));
FETTLE_FINDING(offsets_unsure, "offsets-unsure", warning,
               TR("The spans on line {line} fit their text in more than one way of counting."),
               TR("Look at that row, and set data.offsets."));
FETTLE_FINDING(span_outside_text, "span-outside-text", warning,
               TR("{count} {count|span lies outside its text or is empty, and is|spans lie outside their texts or are "
                  "empty, and are} left out. Line {line} has {start} to {end}, in a text of {length} characters."),
               TR("Check data.text and data.offsets, or mark those entities again in the inspector."));
FETTLE_FINDING(spans_overlap, "spans-overlap", warning,
               TR("{count} {count|span overlaps a longer or earlier one, and is|spans overlap a longer or earlier one, "
                  "and are} left out, first \"{text}\" on line {line}."),
               TR("A word can be part of only one entity. Choose which in the inspector."));
FETTLE_FINDING(
    span_inside_word, "span-inside-word", warning,
    TR("{count} {count|span starts or ends|spans start or end} inside a word, first \"{text}\" in \"{word}\" "
       "on line {line}."),
    TR("A model tags whole words. Resize those spans in the inspector, or check data.offsets."));
FETTLE_FINDING(span_outer_spaces, "span-outer-spaces", warning,
               TR("{count} {count|span has|spans have} a space at an end, first \"{text}\" on line {line}. The spaces "
                  "were taken off."),
               TR("Look whether those spans cover the right words."));
FETTLE_FINDING(
    span_text_differs, "span-text-differs", warning,
    TR("{count} {count|span does|spans do} not cover the text that the file says. Line {line} has \"{text}\" "
       "in place of \"{quote}\"."),
    TR("The texts may have changed after they were annotated. Check data.text, or mend those spans in the "
       "inspector."));

FETTLE_FINDING(phrase_untagged, "phrase-untagged", warning,
               TR("{count} {count|phrase is an entity in some places and not in others|phrases are entities in some "
                  "places and not in others}. \"{phrase}\" is {type} on line {tagged_line}, and untagged on line "
                  "{untagged_line}."),
               TR("Compare those rows in the inspector. A phrase can rightly be both."));
FETTLE_FINDING(phrase_types_differ, "phrase-types-differ", info,
               TR("{count} {count|phrase has|phrases have} more than one type. \"{phrase}\" is {type} on line "
                  "{tagged_line}, and {other_type} on line {other_line}."),
               TR("Compare those rows in the inspector. A phrase can rightly be both."));

}  // namespace fettle::findings
