questions:
  - id: few-shot-does-not-persist
    topics: [ncp-genl/prompt-engineering, nca-genl/core-ml]
    tags: [few-shot, in-context-learning]
    stem: >-
      A request to a stateless LLM endpoint holds five example tickets with their labels, and the
      model labels a sixth in the same style. The next request holds only a new ticket, and the
      model ignores the labelling scheme. Why?
    options:
      - text: Five examples made too small an update to the weights
        why: >-
          There was no update at all. Inference runs no backward pass, whatever the number of
          examples.
      - text: The examples were not in the system message
        why: A system message is part of one request too, and has to be sent each time.
      - text: Examples act only while in the context
        correct: true
        why: >-
          Few-shot prompting conditions a single generation. No weight changes, so nothing carries
          over.
      - text: The examples expired from the server's KV cache
        why: >-
          A cache saves recomputing tokens that a request contains. It never adds tokens that were
          left out.
    explanation: >-
      In-context learning is the model continuing a pattern that it can see. That makes it quick to
      try and easy to change, but the examples cost tokens on every call. To make the behaviour last
      without them, fine-tune the model.
    trap: Taking the "learning" in few-shot learning to mean training.
    sources:
      - title: Language Models are Few-Shot Learners
        url: https://huggingface.co/papers/2005.14165
      - title: "Transformers: LLM prompting guide"
        url: https://github.com/huggingface/transformers/blob/019f783d77a149c97bf00747d3bae946992f3003/docs/source/en/tasks/prompting.md
    author: A language model

  - id: few-shot-label-skew
    topics: [ncp-genl/prompt-engineering, nca-genl/experimentation]
    tags: [few-shot, bias, prompt-testing]
    kind: multi
    stem: >-
      A sentiment prompt has eight examples: one negative review, followed by seven positive ones.
      On a balanced validation set the model answers "positive" 85% of the time. Which two steps
      address the likely cause? (Choose two.)
    options:
      - text: Use equal numbers of positive and negative examples
        correct: true
        why: >-
          A model picks up how often each label appears in the prompt, as well as what the labels
          mean.
      - text: Rebalance the validation set to be 85% positive, matching the predictions
        why: The score may rise, while the model mislabels negative reviews as often as before.
      - text: Mix the labels' order, and compare several orders on the validation set
        correct: true
        why: >-
          Order alone can push predictions towards a label, so one arrangement is not a fair test of
          a prompt.
      - text: Repeat the same eight examples so that the model sees them twice
        why: >-
          Repetition is not another epoch of training. The prompt shows the same skew at twice the
          cost.
      - text: Lower the temperature to zero for every request
        why: >-
          Greedy decoding takes the favoured label every time. It removes noise and leaves the bias.
    explanation: >-
      A model imitates every regularity in its examples, including those that you did not intend.
      Which examples you choose and how you order them are experimental variables. Vary them, and
      check the spread of predicted labels as well as accuracy.
    trap: Assuming that correctly labelled examples cannot mislead.
    sources:
      - title: Mitigating Label Biases for In-context Learning
        url: https://huggingface.co/papers/2305.19148
      - title: "Transformers: LLM prompting guide"
        url: https://github.com/huggingface/transformers/blob/019f783d77a149c97bf00747d3bae946992f3003/docs/source/en/tasks/prompting.md
    author: A language model

  - id: base-model-continues-the-prompt
    topics: [ncp-genl/prompt-engineering, nca-genl/core-ml]
    tags: [base-model, instruction-tuning]
    stem: >-
      You download a checkpoint and send it "Write a haiku about rain." It fluently replies "Write a
      haiku about snow. Write a haiku about wind. Write a limerick about fog." What is the most
      likely explanation?
    options:
      - text: The prompt is longer than its context window
        why: The prompt is a handful of tokens, and the reply shows that the model read it.
      - text: It is a base model, with no instruction tuning
        correct: true
        why: >-
          It continues the text as if it were a list of writing exercises, which is what
          pre-training taught it to do.
      - text: It is an encoder-only model, which has no way to answer
        why: An encoder-only model would not produce a fluent continuation in the first place.
      - text: Its pre-training data held no poetry
        why: Missing knowledge would give a bad haiku. Here it does not attempt one.
    explanation: >-
      Pre-training teaches a model to continue documents. Responding to requests comes from later
      training on instructions and conversations. Use the instruct or chat checkpoint, or shape the
      prompt so that the answer is its natural continuation, for example with a few worked examples.
    trap: Expecting every LLM checkpoint to behave like a chat assistant.
    sources:
      - title: "Transformers: LLM prompting guide"
        url: https://github.com/huggingface/transformers/blob/019f783d77a149c97bf00747d3bae946992f3003/docs/source/en/tasks/prompting.md
    author: A language model

  - id: reasoning-before-the-answer
    topics: [ncp-genl/prompt-engineering, nca-genl/software-development]
    tags: [chain-of-thought, structured-output]
    stem: |
      A model with no hidden reasoning phase decides whether expense claims satisfy a rule that
      takes several steps to check. It must reply in this form, with the fields in this order.

      ```json
      {"approved": true, "reasoning": "..."}
      ```

      Accuracy is no better than without the `reasoning` field. Which change is most likely to help?
    options:
      - text: Put `reasoning` first
        correct: true
        why: The verdict is then generated with the worked steps already in the context.
      - text: Ask for a longer `reasoning` text
        why: However long it is, it is written after the verdict has been fixed.
      - text: Add a `confidence` field at the end
        why: >-
          A later field cannot alter an earlier one either. It just adds a comment on the verdict.
      - text: Rename `reasoning` to `chain_of_thought`
        why: The technique is not switched on by its name. The steps still come too late.
    explanation: >-
      A decoder generates from left to right, and each token depends only on those before it. Chain
      of thought helps because the intermediate results become input for the final answer. Text that
      follows the answer can justify it, but cannot contribute to it.
    trap: Believing that asking for an explanation anywhere in the reply is chain of thought.
    sources:
      - title: "OpenAI Cookbook: Techniques to improve reliability"
        url: https://github.com/openai/openai-cookbook/blob/1b66f44c6f38cc850093bd859e16c3ddeaeaf896/articles/techniques_to_improve_reliability.md
    author: A language model

  - id: where-chain-of-thought-pays
    topics: [ncp-genl/prompt-engineering, nca-genl/core-ml]
    tags: [chain-of-thought, latency]
    stem: >-
      Step-by-step prompting adds output tokens and latency, so you will use it on just one of four
      routes to an ordinary instruction-tuned model. Where should you expect the largest gain in
      accuracy?
    options:
      - text: Detecting the language in which a message is written
        why: Recognition takes one step, so there is nothing to work through.
      - text: Stating a price that changed after the model was trained
        why: The model lacks the fact. It needs retrieval, and reasoning cannot supply it.
      - text: Copying an order number from an email into a database field
        why: Extraction is a direct look-up in the prompt. Extra steps add cost and little else.
      - text: Working out a refund from dates and discounts
        correct: true
        why: The answer rests on intermediate results, which the model can write down and then use.
    explanation: >-
      Chain of thought helps most on arithmetic, symbolic and other multi-step problems. It does
      little for one-step tasks, and adds no knowledge. Since each step is paid for in generated
      tokens, measure the gain for each task before turning it on.
    trap: Adding "think step by step" to every prompt as a general quality boost.
    sources:
      - title: "OpenAI Cookbook: Techniques to improve reliability"
        url: https://github.com/openai/openai-cookbook/blob/1b66f44c6f38cc850093bd859e16c3ddeaeaf896/articles/techniques_to_improve_reliability.md
      - title: "Transformers: LLM prompting guide"
        url: https://github.com/huggingface/transformers/blob/019f783d77a149c97bf00747d3bae946992f3003/docs/source/en/tasks/prompting.md
    author: A language model

  - id: self-consistency-at-temperature-zero
    topics: [ncp-genl/prompt-engineering, nca-genl/experimentation]
    tags: [self-consistency, sampling, chain-of-thought]
    stem: |
      This self-consistency code costs nine times as much as a single call, and scores the same on a
      set of maths problems.

      ```python
      paths = [llm(cot_prompt, temperature=0) for _ in range(9)]
      answers = [final_number(p) for p in paths]
      result = Counter(answers).most_common(1)[0][0]
      ```

      What should change?
    options:
      - text: Vote on the whole text of each path
        why: >-
          Different wordings of a correct solution would split the vote. The final answer is the
          right thing to count.
      - text: Sample the paths at a temperature above zero
        correct: true
        why: >-
          Greedy decoding repeats essentially the same path nine times. A vote needs paths that can
          disagree.
      - text: Take the mean of the nine answers instead of the mode
        why: >-
          The mean of identical answers is that answer. With varied ones, it may be a number that no
          path reached.
      - text: Raise the number of paths from nine to forty
        why: Forty copies of one path still carry one opinion.
    explanation: >-
      Self-consistency samples several lines of reasoning and returns the most common final answer.
      Correct paths tend to agree, while mistakes scatter. It suits tasks whose answers can be
      compared exactly, and its cost grows with the number of samples.
    trap: Reading "consistency" as a call for deterministic decoding.
    sources:
      - title: "OpenAI Cookbook: Techniques to improve reliability"
        url: https://github.com/openai/openai-cookbook/blob/1b66f44c6f38cc850093bd859e16c3ddeaeaf896/articles/techniques_to_improve_reliability.md
    author: A language model

  - id: chain-of-thought-as-audit-trail
    topics: [ncp-genl/prompt-engineering, nca-genl/trustworthy-ai]
    tags: [chain-of-thought, explainability]
    stem: >-
      A screening assistant writes out its reasoning before each decision. A reviewer reads 500 of
      these traces, finds that none mentions the applicant's age, and concludes that age does not
      affect the decisions. How sound is that conclusion?
    options:
      - text: "Sound: the answer is generated from the trace and from nothing else"
        why: The answer's tokens attend to the original input as well as to the trace.
      - text: Sound, provided that the traces were generated at temperature zero
        why: Greedy decoding makes a trace repeatable. It does not make it a true account.
      - text: Unsound, but only because 500 traces are too few to be representative
        why: A larger sample would not reveal an influence that the traces systematically omit.
      - text: "Unsound: an input can sway the answer without appearing in the trace"
        correct: true
        why: >-
          Experiments that planted a bias in prompts found that models followed it, and wrote
          plausible reasoning that left it out.
    explanation: >-
      A chain of thought is more generated text, not a log of the computation. It can improve
      accuracy and still misstate why the model answered as it did. To find out whether an attribute
      matters, change that attribute alone and compare the decisions.
    trap: Treating fluent reasoning as a faithful explanation.
    sources:
      - title: Language Models Don't Always Say What They Think
        url: https://huggingface.co/papers/2305.04388
    author: A language model

  - id: choose-react-for-dependent-lookups
    topics: [ncp-genl/prompt-engineering, nca-genl/software-development]
    tags: [react, agents, tool-use]
    stem: >-
      An assistant must answer "Why is my order late?". It has to query the order system, and what
      it finds decides whether to ask the warehouse or the carrier next. Which prompting pattern is
      designed for this?
    options:
      - text: ReAct
        correct: true
        why: >-
          It alternates reasoning with tool calls, and each result informs the choice of the next
          action.
      - text: Zero-shot chain of thought
        why: Reasoning alone fetches nothing, so the model would have to invent the order's status.
      - text: Self-consistency
        why: A vote among several guesses still has no access to live data.
      - text: Few-shot prompting with past cases
        why: Examples show what a good reply looks like. They say nothing about this order.
    explanation: >-
      A ReAct agent loops through thought, action and observation. The model names a tool and its
      input, the application runs it, and the result is appended to the prompt. The loop ends when
      the model gives a final answer or reaches a limit on steps.
    trap: Expecting more reasoning to make up for missing information.
    sources:
      - title: "NeMo Agent Toolkit: ReAct agent"
        url: https://github.com/NVIDIA/NeMo-Agent-Toolkit/blob/0c60f3dcf667565ff077e803c1225d61d22c3df8/docs/source/workflows/about/react-agent.md
    author: A language model

  - id: react-agent-costs
    topics: [ncp-genl/prompt-engineering, nca-genl/software-development]
    tags: [react, agents, latency]
    kind: multi
    stem: >-
      You replace a fixed pipeline, which made one tool call and one LLM call, with a ReAct agent
      that has the same model and six tools. Which two new problems should you plan for? (Choose
      two.)
    options:
      - text: The model must be fine-tuned whenever a tool is added
        why: Tools are described in the prompt, so adding one is a change of text.
      - text: Latency varies, since every step needs another LLM call
        correct: true
        why: The steps run one after another, and their number is not known in advance.
      - text: The weights drift as the agent learns from its observations
        why: Observations are appended to the context. Nothing is trained.
      - text: Vague tool descriptions lead to the wrong tool being called
        correct: true
        why: The model chooses from the names and descriptions in its prompt.
      - text: Each tool's source code takes up room in the context window
        why: >-
          The model sees a name, a description and the arguments. It does not see the
          implementation.
    explanation: >-
      An agent buys flexibility with extra calls and less predictable behaviour. An early mistake
      can carry through later steps, and the model sometimes breaks the expected output format.
      Write precise tool descriptions, cap the iterations, and keep a fixed pipeline where the steps
      are always the same.
    trap: Assuming that an agent is an upgrade on a fixed pipeline in every respect.
    sources:
      - title: "NeMo Agent Toolkit: ReAct agent"
        url: https://github.com/NVIDIA/NeMo-Agent-Toolkit/blob/0c60f3dcf667565ff077e803c1225d61d22c3df8/docs/source/workflows/about/react-agent.md
    author: A language model

  - id: least-to-most-for-longer-problems
    topics: [ncp-genl/prompt-engineering]
    tags: [decomposition, chain-of-thought]
    stem: >-
      With chain-of-thought examples of two or three steps, a model solves similar short problems.
      It fails on problems of ten or more steps, although it gets each step right when asked
      separately. You decide to try least-to-most prompting. What does that involve?
    options:
      - text: Sorting the examples in the prompt from the shortest to the longest
        why: The name refers to the order of solving subproblems, not to the order of the examples.
      - text: Sending the problem to the smallest model first, then to larger ones
        why: That is a model cascade, a way to save cost. Each model still faces the whole problem.
      - text: Having the model list subproblems, then solve them in turn using the earlier answers
        correct: true
        why: Each call faces a problem about as small as those that the model can already do.
      - text: Starting with no examples, and adding one at a time until the answer stops changing
        why: More short examples do not show how to handle a much longer problem.
    explanation: >-
      Chain of thought often fails to generalise from short examples to long tasks. Least-to-most
      prompting first decomposes the task, then appends each subproblem's answer to the prompt for
      the next. It costs more calls, and gains most where the chain of reasoning is long.
    trap: Concluding that a model cannot do a task because it cannot do it in one pass.
    sources:
      - title: "OpenAI Cookbook: Techniques to improve reliability"
        url: https://github.com/openai/openai-cookbook/blob/1b66f44c6f38cc850093bd859e16c3ddeaeaf896/articles/techniques_to_improve_reliability.md
    author: A language model
