#include "core/labs/transformer.h"

static const LabParam params[] = {
    {
        .name = "study",
        .title = "Study",
        .help = "Which experiment to run. The first takes parts of the model away, one at a time.",
        .type = LAB_PARAM_CHOICE,
        .choices = LAB_NAMES("parts", "scaling", "wiring", "masking", "mixing", "norms", "order",
                             "rope", "sizes", "padding", "packing", "batching", "labels",
                             "stopping", "lora_start", "lora_use", "unfreezing", "distillation",
                             "temperature", "tokenisers", "windows", "loop", "dropout"),
    },
    {
        .name = "steps",
        .title = "Training steps",
        .help = "How many batches a model sees. Some studies give an easy task a share of them, "
                "and some train nothing.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 1,
        .maximum = 600,
        .fallback = 200,
    },
    {
        .name = "learning_rate",
        .title = "Peak learning rate",
        .help = "AdamW's rate, which has a short warm-up and then falls to zero.",
        .type = LAB_PARAM_REAL,
        .minimum = 0.0001,
        .maximum = 0.1,
        .fallback = 0.02,
    },
    {
        .name = "reach",
        .title = "Reach of the language",
        .help = "Each token follows from the one this many places before it. With 1, a model "
                "needs neither attention nor positions.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 1,
        .maximum = 4,
        .fallback = 3,
    },
    {
        .name = "head_width",
        .title = "Head width (scaling)",
        .help = "The dimensions of an attention head in the study of scaling. Narrow heads have "
                "small scores even without it.",
        .type = LAB_PARAM_INTEGER,
        .multiple_of = 2,
        .minimum = 2,
        .maximum = 128,
        .fallback = 128,
    },
    {
        .name = "layers",
        .title = "Layers (wiring)",
        .help = "The depth of the model in the study of wiring. A shallow one trains wherever its "
                "norms are.",
        .type = LAB_PARAM_INTEGER,
        .minimum = 1,
        .maximum = 12,
        .fallback = 6,
    },
};

static const LabArm arms[] = {
    {"baseline", "Baseline", "parts"},
    {"no_mask", "No causal mask", "parts"},
    {"no_positions", "No positions", "parts"},
    {"no_scaling", "No scaling of scores", "parts"},
    {"post_norm", "Post-norm", "parts"},
    {"gqa", "Grouped-query attention", "parts"},
    {"one_batch", "One batch, repeated", "parts"},
    {"high_rate", "30 × learning rate", "parts"},

    {"unscaled", "Unscaled scores", "scaling"},
    {"divided_before", "Division before the softmax", "scaling"},
    {"divided_after", "Division after the softmax", "scaling"},
    {"largest_subtracted", "Largest score subtracted", "scaling"},

    {"post_cold", "Post-norm with no warm-up", "wiring"},
    {"post_warm", "Post-norm with a long warm-up", "wiring"},
    {"pre_cold", "Pre-norm with no warm-up", "wiring"},
    {"no_residual", "Pre-norm with no residuals or warm-up", "wiring"},

    {"times_zero", "Scores multiplied by 0", "masking"},
    {"minus_infinity", "Scores set to minus infinity", "masking"},

    {"encoder", "Encoder", "mixing"},
    {"decoder", "Decoder", "mixing"},
    {"attention_only", "Norms and self-attention", "mixing"},
    {"mlp_only", "Norms and feed-forward network", "mixing"},
    {"mlp_residual", "Norms, feed-forward network and residual", "mixing"},
    {"norm_only", "LayerNorm alone", "mixing"},

    {"rms_norm", "RMSNorm", "norms"},
    {"layer_norm", "LayerNorm", "norms"},

    {"unordered", "Untrained model with no positions", "order"},
    {"unordered_trained", "Trained model with no positions", "order"},
    {"ordered", "Untrained model with RoPE", "order"},
    {"ordered_trained", "Trained model with RoPE", "order"},

    {"rope", "RoPE", "rope"},
    {"learned", "Learned positions", "rope"},

    {"eight_heads", "8 heads", "sizes"},
    {"sixteen_heads", "16 heads", "sizes"},
    {"short_input", "50 tokens", "sizes"},
    {"long_input", "200 tokens", "sizes"},
    {"untied", "Separate embeddings", "sizes"},
    {"tied", "Tied embeddings", "sizes"},

    {"unmasked_padding", "Padding with no mask", "padding"},
    {"masked_padding", "Padding with its attention mask", "padding"},
    {"no_padding", "Other sentences with no padding", "padding"},

    {"causal_only", "Causal mask alone", "packing"},
    {"eos_between", "EOS between examples", "packing"},
    {"eos_unlabelled", "EOS left out of the loss", "packing"},
    {"blocked", "Attention blocked", "packing"},
    {"blocked_restarted", "Attention blocked and positions restarted", "packing"},

    {"long_tail", "Mostly under 200 tokens, with a long tail", "batching"},
    {"all_long", "1,900 to 2,000 tokens", "batching"},
    {"all_short", "95 to 105 tokens", "batching"},
    {"spread", "1,000 to 2,000 tokens", "batching"},

    {"all_labels", "Every token labelled", "labels"},
    {"answer_labels", "Prompt's labels masked", "labels"},
    {"prompt_hidden", "Prompt hidden from attention", "labels"},

    {"own_pad", "A pad token of its own", "stopping"},
    {"masked_by_id", "EOS as padding, masked by id", "stopping"},
    {"masked_by_length", "EOS as padding, masked by length", "stopping"},

    {"one_zero", "Random A and zero B", "lora_start"},
    {"both_zero", "Zero A and zero B", "lora_start"},
    {"both_random", "Random A and random B", "lora_start"},

    {"base", "Base model", "lora_use"},
    {"adapted", "Adapter on its base", "lora_use"},
    {"switched_off", "Adapter switched off", "lora_use"},
    {"merged", "Adapter merged", "lora_use"},
    {"other_base", "Adapter on another base", "lora_use"},
    {"no_base", "Adapter on untrained weights", "lora_use"},

    {"all_at_once", "Everything trained at once", "unfreezing"},
    {"head_first", "Head trained first", "unfreezing"},
    {"gentle", "Head first, then a tenth of the rate", "unfreezing"},
    {"forceful", "Head first, then 3 × the rate", "unfreezing"},
    {"prolonged", "4 × the steps", "unfreezing"},
    {"redrawn", "First layer reinitialised", "unfreezing"},

    {"teacher", "Teacher", "distillation"},
    {"from_labels", "Student trained on the labels", "distillation"},
    {"distilled", "Student trained on the teacher", "distillation"},

    {"temperature_1", "Temperature 1", "temperature"},
    {"temperature_4", "Temperature 4", "temperature"},

    {"letters", "A token for each letter", "tokenisers"},
    {"words", "A token for each word", "tokenisers"},
    {"foreign_ids", "Word model given the letters' ids", "tokenisers"},

    {"separate", "Separate windows", "windows"},
    {"sliding", "Sliding window", "windows"},
    {"sliding_back", "Sliding window, last window first", "windows"},

    {"raw_logits", "Raw outputs to the loss", "loop"},
    {"softmax_first", "Softmax before the loss", "loop"},
    {"sigmoid_first", "Sigmoid before the loss", "loop"},
    {"batch_softmax", "Softmax over the batch before the loss", "loop"},

    {"training_mode", "Training mode", "dropout"},
    {"frozen", "Training mode with frozen weights", "dropout"},
    {"rescaled", "Training mode with rescaled scores", "dropout"},
    {"evaluation_mode", "Evaluation mode", "dropout"},
};

static const LabMetric metrics[] = {
    /* Losses */
    {"train_loss", "Training loss", "nats", .arms = LAB_NAMES("unscaled", "divided_before"),
     .studies = LAB_NAMES("parts", "wiring", "loop")},
    {"held_out_loss", "Held-out loss", "nats",
     .studies = LAB_NAMES("parts", "rope", "distillation")},
    {"causal_loss", "Held-out loss with later tokens hidden", "nats",
     .studies = LAB_NAMES("parts")},
    {"long_loss", "Held-out loss at 4 × the trained length", "nats", .studies = LAB_NAMES("rope")},
    {"prompt_loss", "Loss on the prompt", "nats", .studies = LAB_NAMES("labels")},
    {"answer_loss", "Loss on the answer", "nats", .studies = LAB_NAMES("labels")},
    {"old_loss", "Loss on the old task", "nats", .studies = LAB_NAMES("lora_use", "unfreezing")},
    {"new_loss", "Loss on the new task", "nats",
     .studies = LAB_NAMES("lora_start", "lora_use", "unfreezing")},
    {"perplexity", "Perplexity", .studies = LAB_NAMES("tokenisers", "windows")},
    {"late_perplexity", "Perplexity of tokens with plenty of context",
     .studies = LAB_NAMES("windows")},
    {"letter_loss", "Loss per letter", "nats", .studies = LAB_NAMES("tokenisers")},
    {"perplexity_ratio", "Ratio of perplexity to vocabulary size",
     .studies = LAB_NAMES("tokenisers")},

    /* Where the weight of a softmax goes */
    {"top_share", "Share of attention that goes to the top key", .studies = LAB_NAMES("scaling")},
    {"forbidden_share", "Share of attention that goes to forbidden keys",
     .studies = LAB_NAMES("masking")},
    {"forbidden_wins", "Share of rows led by a forbidden key", .studies = LAB_NAMES("masking")},
    {"nan_share", "Share of weights that are NaN", .studies = LAB_NAMES("masking")},
    {"stop_share", "Share of the prediction that goes to EOS after an answer",
     .studies = LAB_NAMES("stopping")},
    {"wrong_share", "Share of the target that goes to wrong classes",
     .studies = LAB_NAMES("temperature")},
    {"reranked_share", "Share of examples whose classes change order",
     .studies = LAB_NAMES("temperature")},
    {"right_share", "Share of examples classified rightly", .studies = LAB_NAMES("loop")},

    /* How far an output moves */
    {"earlier_effect", "Effect of an earlier token on the logits", .studies = LAB_NAMES("mixing")},
    {"later_effect", "Effect of a later token on the logits", .studies = LAB_NAMES("mixing")},
    {"stepwise_change", "Change in logits when tokens are run one at a time",
     .studies = LAB_NAMES("mixing")},
    {"reversal_change", "Change in mean logits when a sentence is reversed",
     .studies = LAB_NAMES("order")},
    {"shift_change", "Change in logits when all positions shift", .studies = LAB_NAMES("rope")},
    {"alone_change", "Change in logits from the same text run alone",
     .studies = LAB_NAMES("padding", "packing")},
    {"start_change", "Change in the base model's logits before training",
     .studies = LAB_NAMES("lora_start")},
    {"end_change", "Change in the base model's logits after training",
     .studies = LAB_NAMES("lora_start")},
    {"merge_change", "Change in logits from merging", .arms = LAB_NAMES("merged")},
    {"repeat_change", "Change in logits between two calls", .studies = LAB_NAMES("dropout")},
    {"weight_change", "Largest change in an original weight", .arms = LAB_NAMES("adapted")},

    /* What norms and rotations do to a vector */
    {"output_mean", "Mean of the outputs", .studies = LAB_NAMES("norms")},
    {"scale_error", "Largest gap between a token's root mean square and 1",
     .studies = LAB_NAMES("norms")},
    {"batch_effect", "Effect of the other tokens in the batch", .studies = LAB_NAMES("norms")},
    {"first_turn", "Angle of rotation at position 1", "degrees", .arms = LAB_NAMES("rope")},
    {"second_turn", "Angle of rotation at position 2", "degrees", .arms = LAB_NAMES("rope")},
    {"stretch", "Largest change in a query's or key's length", .arms = LAB_NAMES("rope")},
    {"falling_share", "Share of keys that score below the next nearer key",
     .arms = LAB_NAMES("rope")},

    /* Counts */
    {"parameters", "Number of parameters",
     .arms = LAB_NAMES("untied", "tied", "base", "adapted", "merged"),
     .studies = LAB_NAMES("distillation")},
    {"attention_parameters", "Number of attention parameters",
     .arms = LAB_NAMES("eight_heads", "sixteen_heads")},
    {"head_width", "Width of a head", .arms = LAB_NAMES("eight_heads", "sixteen_heads")},
    {"position_parameters", "Number of parameters for positions", .studies = LAB_NAMES("rope")},
    {"adapter_parameters", "Number of adapter parameters",
     .arms = LAB_NAMES("base", "adapted", "merged")},
    {"matrices", "Number of weight matrices", .arms = LAB_NAMES("base", "adapted", "merged")},
    {"score_bytes", "Size of the attention weights", "bytes",
     .arms = LAB_NAMES("short_input", "long_input")},
    {"forward_flops", "Matrix arithmetic in a forward pass", "FLOPs",
     .arms = LAB_NAMES("base", "adapted", "merged"), .studies = LAB_NAMES("labels")},
    {"padding_share", "Share of positions that are padding", .studies = LAB_NAMES("batching")},
    {"packing_gain", "Ratio of padded to packed positions", .studies = LAB_NAMES("batching")},
    {"eos_labels", "Number of EOS labels in an example's loss", .studies = LAB_NAMES("stopping")},
    {"scored_tokens", "Number of tokens scored", .studies = LAB_NAMES("windows")},
    {"starved_share", "Share of tokens with under half a window of context",
     .studies = LAB_NAMES("windows")},
};

static const char *const keywords[] = {
    "causal mask", "attention mask", "position encoding", "rotary position", "rmsnorm",
    "pre norm",    "post norm",      "sequence packing",  "loss masking",    NULL,
};

const Lab transformer_lab = {
    .name = "transformer",
    .version = 1,
    .oldest_version = 1,
    .title = "Inside a transformer",
    .question = "What does each part of a transformer, and of its training, do?",
    .keywords = keywords,
    .params = params,
    .param_count = COUNT_OF(params),
    .arms = arms,
    .arm_count = COUNT_OF(arms),
    .metrics = metrics,
    .metric_count = COUNT_OF(metrics),
    .time_limit_s = 600,
    .memory_limit_mb = 512,
};
