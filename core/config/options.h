#pragma once

#include "core/base/translation.h"
#include "core/config/option.h"

/// Every option, declared once. Keys are a promise to users: add to them, never rename or remove one.
namespace fettle::options {

using enum OptionType;
inline constexpr const char* automatic = R"("auto")";

inline const Option<std::string> model_name(
    {.key = "model.name",
     .type = model,
     .required = true,
     .label = TR("Model"),
     .help = TR("A name on the Hugging Face Hub, or a folder. A classifier head in it is kept, with its label order, "
                "when the data has the same labels.")});
inline const Option<std::string> revision({.key = "model.revision",
                                           .type = text,
                                           .fallback = R"("main")",
                                           .label = TR("Revision"),
                                           .help = TR("The branch, tag or commit of a model on the Hub.")});
inline const Option<int64_t> max_length(
    {.key = "model.max_length",
     .type = integer,
     .fallback = automatic,
     .min = 4,
     .max = 1 << 20,
     .label = TR("Maximum length"),
     .help = TR("Tokens kept per example, special tokens included. Automatic: the model's limit, but for a decoder at "
                "most 4096, or 1024 for plain text, whose documents are cut into pieces of this length.")});
inline const Option<std::string> truncation({.key = "model.truncation",
                                             .type = choice,
                                             .fallback = R"("head")",
                                             .choices = {"head", "tail", "both"},
                                             .label = TR("Long texts keep"),
                                             .help = TR("What a text that is too long keeps: its head, its tail, or "
                                                        "both (a quarter from the head, the rest from the tail).")});
inline const Option<std::string> chat_template(
    {.key = "model.chat_template",
     .type = path,
     .label = TR("Chat template"),
     .help = TR("A Jinja file that replaces the model's own chat template, and is saved with the trained model.")});
inline const Option<std::string> chat_date(
    {.key = "model.chat_date",
     .type = text,
     .fallback = automatic,
     .label = TR("Date in the template"),
     .help = TR("The day that a chat template takes for today, such as 2025-01-31. Automatic: the day on which the "
                "run starts.")});
inline const Option<std::string> pooling(
    {.key = "model.pooling",
     .type = choice,
     .fallback = automatic,
     .choices = {"mean", "cls", "max", "lasttoken"},
     .label = TR("Pooling"),
     .help = TR("How an embedding model makes one vector of a text's tokens. Automatic: as the model's files say, else "
                "the mean, or a decoder's last token.")});
inline const Option<std::string> query_prompt(
    {.key = "model.query_prompt",
     .type = text,
     .fallback = automatic,
     .label = TR("Query prompt"),
     .help = TR("What an embedding model reads before each query. Automatic: the model's own, if it has one.")});
inline const Option<std::string> passage_prompt(
    {.key = "model.passage_prompt",
     .type = text,
     .fallback = automatic,
     .label = TR("Passage prompt"),
     .help = TR("What an embedding model reads before each passage. Automatic: the model's own, if it has one.")});
inline const Option<double> dropout(
    {.key = "model.dropout",
     .type = number,
     .max = 0.9,
     .label = TR("Dropout"),
     .help = TR("Overrides the rate wherever the model has dropout; 0 turns dropout off.")});
inline const Option<int64_t> frozen_layers(
    {.key = "model.frozen_layers",
     .type = integer,
     .fallback = "0",
     .max = 1000,
     .label = TR("Frozen layers"),
     .help = TR("This many of the lowest layers, and the embeddings below them, are not trained.")});
inline const Option<std::string> tuning(
    {.key = "model.tuning",
     .type = choice,
     .fallback = automatic,
     .choices = {"full", "lora"},
     .label = TR("Tuning"),
     .help = TR(
         "Whether the model's own weights are trained, or LoRA adapters beside them, of rank 16 unless one is "
         "given. Automatic: LoRA if any of its options is given, or if full tuning of a decoder does not fit.")});
inline const Option<int64_t> lora_rank(
    {.key = "model.lora.rank",
     .type = integer,
     .min = 1,
     .max = 1024,
     .label = TR("LoRA rank"),
     .help = TR("Trains adapters of this rank, and a classifier's head, in place of the whole model.")});
inline const Option<double> lora_alpha(
    {.key = "model.lora.alpha",
     .type = number,
     .fallback = automatic,
     .min = 0.01,
     .max = 1e4,
     .label = TR("LoRA alpha"),
     .help = TR("Adapters are scaled by alpha over rank. Automatic: twice the rank.")});
inline const Option<std::string> lora_targets(
    {.key = "model.lora.targets",
     .type = choice,
     .fallback = automatic,
     .choices = {"attention", "all"},
     .label = TR("LoRA adapts"),
     .help = TR("The projections that get adapters: the four of attention, or those of the feed-forward layers too. "
                "Automatic: query and value in an encoder, and every projection in a decoder.")});
inline const Option<std::string> quantization(
    {.key = "model.quantization",
     .type = choice,
     .fallback = R"("none")",
     .choices = {"none", "nf4"},
     .label = TR("Quantization"),
     .help = TR("How the layers' matrices are held under LoRA: in the precision of the computation, or in 4 bits as "
                "in QLoRA. That takes a quarter of the memory, and changes the result a little.")});
inline const Option<std::string> save_precision(
    {.key = "model.save_precision",
     .type = choice,
     .fallback = automatic,
     .choices = {"fp32", "bf16", "fp16"},
     .label = TR("Saved precision"),
     .help = TR("The precision of the saved model. Automatic: that of its source for a decoder, and fp32 for an "
                "encoder.")});
inline const Option<double> shard_megabytes(
    {.key = "model.shard_megabytes",
     .type = number,
     .fallback = "2000",
     .min = 0.01,
     .max = 1e6,
     .label = TR("Shard size in MB"),
     .help =
         TR("A larger decoder is saved in several files of at most this size, with an index. No tensor is split.")});

inline const Option<std::string> train(
    {.key = "data.train",
     .type = path,
     .required = true,
     .label = TR("Training file"),
     .help = TR("Your data: a CSV, TSV, XLSX, JSON, Parquet, CoNLL or text file, a folder per class or in BEIR's "
                "layout, or hf://datasets/OWNER/NAME. It is never written to.")});
inline const Option<Json> validation({.key = "data.validation",
                                      .type = path_or_fraction,
                                      .fallback = "0.1",
                                      .label = TR("Validation"),
                                      .help = TR("A file with the same columns, or the fraction of the training file "
                                                 "to hold out (seeded and stratified), or 0 for none.")});
inline const Option<std::string> test(
    {.key = "data.test",
     .type = path,
     .label = TR("Test file"),
     .help = TR("A file with the same columns, which the kept model scores once when training completes. It never "
                "chooses anything.")});
inline const Option<std::string> pool(
    {.key = "data.pool",
     .type = path,
     .label = TR("Unlabelled texts"),
     .help = TR("A file of texts without labels, among which Fettle suggests what to label next. When absent, those "
                "are the training file's own unlabelled rows.")});
inline const Option<int64_t> validation_passages(
    {.key = "data.validation_passages",
     .type = integer,
     .fallback = automatic,
     .min = 1,
     .max = 1e9,
     .label = TR("Passages to validate on"),
     .help = TR("How many passages an embedding model searches at each evaluation: those of the validation queries, "
                "and a seeded sample of the rest. Automatic: half as many as there are training pairs, from 300 to "
                "20,000. A test file is always searched whole.")});
inline const Option<int64_t> rerank_depth(
    {.key = "data.rerank_depth",
     .type = integer,
     .fallback = "20",
     .min = 1,
     .max = 1000,
     .label = TR("Results to rerank"),
     .help = TR("How many of the best results of a search by words a reranker puts in order, for each scored query.")});
inline const Option<int64_t> split_seed({.key = "data.split_seed",
                                         .type = integer,
                                         .fallback = automatic,
                                         .max = 4294967295,
                                         .label = TR("Split seed"),
                                         .help = TR("Draws the held-out fraction, and the sample of data.max_rows. "
                                                    "Automatic: training.seed. The runs of a sweep share one.")});
inline const Option<Json> group_column(
    {.key = "data.group",
     .type = column,
     .label = TR("Split by group"),
     .help = TR("A column such as a customer or a document. Rows with the same value in it are held out together, so "
                "that no group is both trained and validated on.")});
inline const Option<Json> time_column(
    {.key = "data.time",
     .type = column,
     .label = TR("Split by time"),
     .help = TR("A column of dates, or of numbers that grow with time. The latest rows are held out.")});
inline const Option<std::string> date_order(
    {.key = "data.date_order",
     .type = choice,
     .fallback = automatic,
     .choices = {"day_first", "month_first", "year_first"},
     .label = TR("Date order"),
     .help = TR("How a date such as 03/04/25 is read. Automatic: the only order that fits the whole column.")});
inline const Option<int64_t> folds({.key = "data.folds",
                                    .type = integer,
                                    .fallback = "5",
                                    .min = 2,
                                    .max = 100,
                                    .label = TR("Folds"),
                                    .help = TR("How many parts cross-validation cuts the training file into.")});
inline const Option<int64_t> fold(
    {.key = "data.fold",
     .type = integer,
     .min = 1,
     .max = 100,
     .label = TR("Held-out fold"),
     .help = TR("Validates on this fold, counted from 1, in place of a fraction. Cross-validation sets it for you.")});
inline const Option<Json> text_column({.key = "data.text",
                                       .type = column,
                                       .label = TR("Text column"),
                                       .help = TR("The column that holds the texts. Detected when absent.")});
inline const Option<Json> pair_column(
    {.key = "data.text_pair",
     .type = column,
     .label = TR("Second text"),
     .help = TR("The column with the second text of each pair. Detected only when the text column is.")});
inline const Option<Json> label_columns({.key = "data.label",
                                         .type = columns,
                                         .label = TR("Label column"),
                                         .help = TR("The column that holds the labels, one column per label, or the "
                                                    "chosen and the rejected answers. Detected when absent.")});
inline const Option<std::string> task(
    {.key = "data.task",
     .type = choice,
     .fallback = automatic,
     .choices = {"single_label", "multi_label", "regression", "token_classification", "chat", "preference",
                 "language_modeling", "embedding", "reranking"},
     .label = TR("Task"),
     .help = TR("What the model learns: labels or a score, entities, searching or reranking, dialogues, preferences or "
                "plain text. Automatic: judged from the columns, and never plain text.")});
inline const Option<std::string> label_names(
    {.key = "data.label_names",
     .type = path,
     .label = TR("Label names"),
     .help = TR("A file that names numbered labels: one name per line, a JSON list, or numbers with their names.")});
inline const Option<std::string> decimal_mark(
    {.key = "data.decimal_mark",
     .type = choice,
     .fallback = automatic,
     .choices = {"point", "comma"},
     .label = TR("Decimal mark"),
     .help = TR("Whether the labels write fractions with a point or a comma. The other one then groups thousands.")});
inline const Option<std::string> offsets(
    {.key = "data.offsets",
     .type = choice,
     .fallback = automatic,
     .choices = {"code_points", "utf16", "utf8", "code_points_lf", "utf16_lf", "code_points_crlf"},
     .label = TR("Span offsets"),
     .help = TR("What the offsets of entities count, and whether they take each line end as LF or as CRLF, whatever "
                "the text has. Automatic: what makes the spans cover whole words.")});
inline const Option<int64_t> max_rows(
    {.key = "data.max_rows",
     .type = integer,
     .min = 2,
     .max = 1e12,
     .label = TR("Row limit"),
     .help = TR("Uses a seeded sample of at most this many rows of each file but the test file, for a quick trial.")});
inline const Option<std::string> unlabelled(
    {.key = "data.unlabelled",
     .type = choice,
     .fallback = R"("refuse")",
     .choices = {"refuse", "skip", "keep"},
     .label = TR("Unlabelled rows"),
     .help = TR("What becomes of rows whose label is empty, or a marker such as -1 or NA: refuse to train, skip them, "
                "or keep the marker as a class. The same goes for dialogues with an empty answer.")});
inline const Option<bool> skip_ragged({.key = "data.skip_ragged",
                                       .type = boolean,
                                       .fallback = "false",
                                       .label = TR("Leave out ragged rows"),
                                       .help = TR("Leaves out rows that have more cells than the header, and dialogues "
                                                  "that cannot be read or whose turns are out of order.")});
inline const Option<std::string> system_turns(
    {.key = "data.system_turns",
     .type = choice,
     .fallback = R"("keep")",
     .choices = {"keep", "merge"},
     .label = TR("System turns"),
     .help = TR("Whether a dialogue's system turn stays, or is merged into the user's first turn for a chat template "
                "that takes none.")});
inline const Option<bool> merge_labels({.key = "data.merge_labels",
                                        .type = boolean,
                                        .fallback = "false",
                                        .label = TR("Merge look-alike labels"),
                                        .help = TR("Treats labels that differ only in upper and lower case as one.")});
inline const Option<std::string> separator({.key = "data.separator",
                                            .type = choice,
                                            .fallback = automatic,
                                            .choices = {",", ";", "tab", "|"},
                                            .any_character = true,
                                            .label = TR("Separator"),
                                            .help = TR("What stands between the cells of a row.")});
inline const Option<std::string> quoting(
    {.key = "data.quoting",
     .type = choice,
     .fallback = automatic,
     .choices = {"doubled", "backslash", "none", "single"},
     .label = TR("Quoting"),
     .help = TR("How a quote is written inside quotes; with none, quotes are ordinary text; with single, cells are "
                "quoted with apostrophes.")});
inline const Option<std::string> sheet(
    {.key = "data.sheet",
     .type = text,
     .fallback = automatic,
     .label = TR("Sheet"),
     .help = TR("The name of a workbook's sheet, or of a table in a zip or JSON file. Automatic: the sheet with the "
                "most rows, or the training split.")});
inline const Option<bool> header({.key = "data.header",
                                  .type = boolean,
                                  .fallback = automatic,
                                  .label = TR("Header"),
                                  .help = TR("Whether the first row names the columns.")});
inline const Option<std::string> encoding({.key = "data.encoding",
                                           .type = text,
                                           .fallback = automatic,
                                           .label = TR("Encoding"),
                                           .help = TR("Such as windows-1251 or shift_jis. Automatic: UTF-8, UTF-16 or "
                                                      "UTF-32 where the file is one of them, else a guess.")});
inline const Option<bool> verbatim(
    {.key = "data.verbatim",
     .type = boolean,
     .fallback = automatic,
     .label = TR("Cells as they stand"),
     .help = TR("Keeps apostrophes, and looks for no exports, total rows, markers or thousands separators. Automatic: "
                "only for a run of format 1, or for label edits that were made on such a reading.")});
inline const Option<std::string> edits({.key = "data.edits",
                                        .type = path,
                                        .label = TR("Label edits"),
                                        .help = TR("The inspector's file of changes to labels. When absent, "
                                                   "NAME.edits.json beside NAME.json is used if it is there.")});

inline const Option<std::string> split_edits(
    {.key = "data.split_edits",
     .type = path,
     .label = TR("Edits before the split"),
     .help = TR("A file of label edits that the split is drawn after. It is set for you where a run of format 1 is "
                "resumed or cloned, so that its split stays.")});

inline const Option<std::string> recipe(
    {.key = "training.recipe",
     .type = choice,
     .fallback = automatic,
     .choices = {"plain", "head_first"},
     .label = TR("Recipe"),
     .help = TR(
         "How a classifier starts: with a random head (plain), or with one that is first fitted on the frozen model's "
         "vectors and the labels' names (head_first). Automatic: head_first for a sentence model and few rows with one "
         "label each, unless the rate, the length of the run, class weights, frozen layers or LoRA are set.")});
inline const Option<double> epochs(
    {.key = "training.epochs",
     .type = number,
     .fallback = automatic,
     .min = 0.001,
     .max = 1e4,
     .label = TR("Epochs"),
     .help = TR("Passes over the training rows. Automatic: 3, or up to 20 so that a small dataset gets about 200 steps "
                "(8 and 100 with the recipe head_first; 1,200 steps for entities). For search models and language "
                "models it is 1, or as many as give about 60 and 100 steps.")});
inline const Option<int64_t> max_steps(
    {.key = "training.max_steps",
     .type = integer,
     .min = 1,
     .max = 1e9,
     .label = TR("Steps"),
     .help = TR("The number of optimizer steps. When given, it decides in place of the epochs.")});
/// The automatic batch size of every task that has labels.
inline constexpr int64_t classifier_batch_size = 32;
inline const Option<int64_t> batch_size(
    {.key = "training.batch_size",
     .type = integer,
     .fallback = automatic,
     .min = 1,
     .max = 1e6,
     .label = TR("Batch size"),
     .help = TR("Examples per optimizer step, over all workers. An epoch's short last batch is kept. Automatic: 32, "
                "16 for entities, or 8 for chat and plain text.")});
inline const Option<double> learning_rate(
    {.key = "training.learning_rate",
     .type = number,
     .fallback = automatic,
     .label = TR("Learning rate"),
     .help = TR("The peak rate of AdamW. Automatic: chosen from the model's size and from whether LoRA is on.")});
inline const Option<double> weight_decay({.key = "training.weight_decay",
                                          .type = number,
                                          .fallback = "0.01",
                                          .max = 10,
                                          .label = TR("Weight decay"),
                                          .help = TR("AdamW's decay. Biases and norms get none.")});
inline const Option<double> max_grad_norm(
    {.key = "training.max_grad_norm",
     .type = number,
     .fallback = "1.0",
     .label = TR("Gradient clipping"),
     .help = TR("A gradient with a larger norm is scaled down to it; 0 turns clipping off.")});
inline const Option<std::string> schedule({.key = "training.schedule",
                                           .type = choice,
                                           .fallback = R"("linear")",
                                           .choices = {"linear", "cosine", "constant"},
                                           .label = TR("Schedule"),
                                           .help = TR("How the learning rate falls after the warm-up.")});
inline const Option<double> warmup(
    {.key = "training.warmup",
     .type = number,
     .fallback = "0.1",
     .max = 1e9,
     .label = TR("Warm-up"),
     .help = TR("How long the learning rate rises from 0: below 1 a fraction of the run, else a number of steps.")});
inline const Option<double> layer_decay(
    {.key = "training.layer_decay",
     .type = number,
     .fallback = "1.0",
     .min = 0.01,
     .max = 1,
     .label = TR("Layer-wise decay"),
     .help = TR("Each layer learns at this multiple of the rate of the one above it. The head gets the full rate.")});
inline const Option<bool> shuffle(
    {.key = "training.shuffle",
     .type = boolean,
     .fallback = "true",
     .label = TR("Shuffle"),
     .help = TR("Draws a new order of the rows for each epoch. Off keeps the file's order.")});
inline const Option<int64_t> seed(
    {.key = "training.seed",
     .type = integer,
     .fallback = "42",
     .max = 4294967295,
     .label = TR("Seed"),
     .help = TR("Decides the order of the rows, a new head's weights, dropout, and by default the split.")});
inline const Option<Json> class_weights(
    {.key = "training.class_weights",
     .type = weights,
     .label = TR("Class weights"),
     .help = TR("Makes some classes count more in the loss; balanced favours the rare ones. For a multi-label task "
                "they weigh each label's positive rows.")});
inline const Option<double> label_smoothing(
    {.key = "training.label_smoothing",
     .type = number,
     .fallback = "0.0",
     .max = 0.9,
     .label = TR("Label smoothing"),
     .help = TR("The share of each target that is spread evenly over the other answers too.")});
inline const Option<double> dpo_beta(
    {.key = "training.dpo_beta",
     .type = number,
     .fallback = "0.1",
     .min = 1e-4,
     .max = 10,
     .label = TR("DPO beta"),
     .help = TR("How tightly preference tuning holds the model to the one that it started from. A lower value lets it "
                "move further.")});
inline const Option<double> mask_share({.key = "training.mask_share",
                                        .type = number,
                                        .fallback = automatic,
                                        .min = 0.01,
                                        .max = 0.9,
                                        .label = TR("Masked share"),
                                        .help = TR("The share of each text's tokens that an encoder must guess when it "
                                                   "learns from plain text. Automatic: 0.15.")});
inline const Option<int64_t> hard_negatives(
    {.key = "training.hard_negatives",
     .type = integer,
     .fallback = automatic,
     .max = 64,
     .label = TR("Hard negatives"),
     .help = TR("How many wrong passages that look right are mined for each pair: by the model itself before training, "
                "or for a reranker by their words. Automatic: none, but 4 for a reranker's pairs that have none.")});
inline const Option<double> similarity_scale(
    {.key = "training.similarity_scale",
     .type = number,
     .fallback = automatic,
     .min = 0.01,
     .max = 1000,
     .label = TR("Similarity scale"),
     .help = TR("Multiplies an embedding model's similarities before the softmax; it is one over the temperature. "
                "Automatic: 20, or 1 for a model that compares unnormalized vectors by their dot product.")});
inline const Option<std::string> best_metric(
    {.key = "training.best_metric",
     .type = choice,
     .fallback = automatic,
     .choices = {"loss",
                 "accuracy",
                 "precision_weighted",
                 "recall_weighted",
                 "f1_weighted",
                 "f1_macro",
                 "f1_micro",
                 "mse",
                 "mae",
                 "pearson",
                 "spearman",
                 "f1",
                 "precision",
                 "recall",
                 "perplexity",
                 "token_accuracy",
                 "reward_accuracy",
                 "reward_margin",
                 "ndcg_10",
                 "mrr_10",
                 "recall_10"},
     .label = TR("Best by"),
     .help = TR(
         "The metric that says which evaluation's model is kept; the lower loss breaks a tie. Automatic: f1_macro, "
         "mse for regression, f1 for entities, ndcg_10 for search models, or loss for language models.")});
inline const Option<int64_t> patience(
    {.key = "training.patience",
     .type = integer,
     .min = 1,
     .max = 1e6,
     .label = TR("Patience"),
     .help = TR("Ends the run after this many evaluations in a row without a better one.")});
inline const Option<int64_t> eval_every(
    {.key = "training.eval_every",
     .type = integer,
     .fallback = automatic,
     .min = 1,
     .max = 1e9,
     .label = TR("Evaluate every"),
     .help = TR("Steps between evaluations. Automatic: each epoch, and for chat and plain text also each quarter of a "
                "long run. The end of a run is always evaluated.")});
inline const Option<int64_t> checkpoint_every(
    {.key = "training.checkpoint_every",
     .type = integer,
     .min = 1,
     .max = 1e9,
     .label = TR("Checkpoint every"),
     .help = TR("Steps between checkpoints, besides those that the clock asks for.")});
inline const Option<double> checkpoint_minutes(
    {.key = "training.checkpoint_minutes",
     .type = number,
     .fallback = "10",
     .max = 1e6,
     .label = TR("Checkpoint minutes"),
     .help = TR("Minutes after which a checkpoint is saved; 0 for never. Stopping always saves one.")});
inline const Option<int64_t> keep_checkpoints(
    {.key = "training.keep_checkpoints",
     .type = integer,
     .fallback = "2",
     .min = 1,
     .max = 1e6,
     .label = TR("Checkpoints kept"),
     .help = TR("How many of the latest checkpoints stay on disk, besides the best model.")});
inline const Option<int64_t> samples(
    {.key = "training.samples",
     .type = integer,
     .fallback = "3",
     .max = 32,
     .label = TR("Prompts to watch"),
     .help = TR("How many fixed prompts a chat or language model answers before the first step and at each evaluation. "
                "0 for none.")});
inline const Option<int64_t> answered_rows(
    {.key = "training.answered_rows",
     .type = integer,
     .fallback = "100",
     .max = 1e6,
     .label = TR("Rows answered"),
     .help = TR("How many validation rows the kept chat model answers after training, to be set against their "
                "references. 0 for none.")});

inline const Option<std::vector<std::string>> worker_devices(
    {.key = "hardware.devices",
     .type = devices,
     .fallback = automatic,
     .label = TR("Devices"),
     .help = TR("One entry per worker; two cpu entries are two workers. Automatic: the free GPUs that are estimated to "
                "be fastest, else one CPU worker.")});
inline const Option<std::string> sharding(
    {.key = "hardware.sharding",
     .type = choice,
     .fallback = automatic,
     .choices = {"none", "zero1", "zero2", "zero3"},
     .label = TR("Sharding"),
     .help = TR("What the workers split between them to save memory: nothing, the optimizer's state (zero1), also the "
                "gradients (zero2), or also the weights (zero3). Automatic: the fastest that fits.")});
inline const Option<std::string> precision(
    {.key = "hardware.precision",
     .type = choice,
     .fallback = automatic,
     .choices = {"fp32", "tf32", "fp16", "bf16"},
     .label = TR("Precision"),
     .help = TR("The number format of the computation; the weights that are trained are kept in fp32. Automatic: bf16 "
                "on cards that have it, fp16 on older ones, fp32 on a CPU.")});
inline const Option<int64_t> micro_batch_tokens(
    {.key = "hardware.micro_batch_tokens",
     .type = integer,
     .fallback = automatic,
     .min = 1,
     .max = 1e8,
     .label = TR("Micro-batch tokens"),
     .help = TR("The most tokens in one forward pass; a longer example goes alone. It changes speed and memory, not "
                "a step's examples. Automatic: what fits.")});
inline const Option<bool> offload_optimizer(
    {.key = "hardware.offload_optimizer",
     .type = boolean,
     .fallback = automatic,
     .label = TR("Offload the optimizer"),
     .help = TR("Keeps the optimizer's state in main memory and updates it there. Automatic: for a decoder, if that is "
                "the fastest way to fit.")});
inline const Option<bool> activation_checkpointing(
    {.key = "hardware.activation_checkpointing",
     .type = boolean,
     .fallback = automatic,
     .label = TR("Recompute activations"),
     .help = TR("Keeps only each layer's input and computes the rest again for the backward pass: a third slower, and "
                "far less memory. Automatic: for a decoder, if that is the fastest way to fit.")});
inline const Option<bool> cuda_graphs(
    {.key = "hardware.cuda_graphs",
     .type = boolean,
     .fallback = automatic,
     .label = TR("CUDA graphs"),
     .help = TR(
         "Records a step's kernels and replays them, which makes short steps faster on a GPU. Automatic uses them "
         "where they help. On a CPU, true computes with the same padded shapes and gains nothing.")});
inline const Option<int64_t> restarts({.key = "hardware.restarts",
                                       .type = integer,
                                       .fallback = "0",
                                       .max = 100,
                                       .label = TR("Restarts"),
                                       .help = TR("How often a run on one machine goes on by itself from its last "
                                                  "checkpoint after a worker crashes or stalls.")});
inline const Option<double> stall_seconds(
    {.key = "hardware.stall_seconds",
     .type = number,
     .fallback = "300",
     .min = 1,
     .max = 1e6,
     .label = TR("Stall limit"),
     .help = TR("Seconds that a run may make no progress before it is ended. Each layer counts as progress, so a slow "
                "step is not a stall.")});

}  // namespace fettle::options
