<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated: written by a language model and not reviewed by a native speaker. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>Fettle</name>
    <message>
      <source>"fettle attach" on its folder follows it again, and "fettle stop" stops it.</source>
      <translation>对其文件夹运行“fettle attach”可重新跟踪，运行“fettle stop”可将其停止。</translation>
    </message>
    <message>
      <source>"fettle hosts add --help" says what each setting takes.</source>
      <translation>“fettle hosts add --help”会说明每项设置的可用值。</translation>
    </message>
    <message>
      <source>"{common}" has {times} times as many rows as "{rare}".</source>
      <translation>“{common}”的行数是“{rare}”的 {times} 倍。</translation>
    </message>
    <message>
      <source>"{date}" is not a date such as 2025-01-31.</source>
      <translation>“{date}”不是形如 2025-01-31 的日期。</translation>
    </message>
    <message>
      <source>"{first}" is better than "{other}". {metric} is {base} against {own} on {rows} rows, which is more than chance.</source>
      <translation>“{first}”优于“{other}”。在 {rows} 行上，{metric} 为 {base} 对 {own}，差异并非偶然。</translation>
    </message>
    <message>
      <source>"{first}" is better than the others, even "{other}". {metric} is {base} against {own} on {rows} rows, which is more than chance.</source>
      <translation>“{first}”优于其余运行，连“{other}”也不例外。在 {rows} 行上，{metric} 为 {base} 对 {own}，差异并非偶然。</translation>
    </message>
    <message>
      <source>"{host}" is not in the list of hosts.</source>
      <translation>“{host}”不在主机列表中。</translation>
    </message>
    <message>
      <source>"{host}" is not the name of a host.</source>
      <translation>“{host}”不是主机名。</translation>
    </message>
    <message>
      <source>"{name}" cannot be the name of a repository.</source>
      <translation>“{name}”不能用作仓库名称。</translation>
    </message>
    <message>
      <source>"{name}" is gated, and you have not been let in.</source>
      <translation>“{name}”限制访问，您尚未获得授权。</translation>
    </message>
    <message>
      <source>"{name}" is neither a folder nor a name that the Hub could have.</source>
      <translation>“{name}”既不是文件夹，也不是有效的 Hub 名称。</translation>
    </message>
    <message>
      <source>"{name}" is not in the cache, and the Hub asks for a wait of {wait} (HTTP {status}). Fettle waits for at most {limit} in all.</source>
      <translation>“{name}”不在缓存中，且 Hub 要求等待 {wait}（HTTP {status}）。Fettle 总共最多等待 {limit}。</translation>
    </message>
    <message>
      <source>"{name}" is not in the cache, and the Hub does not answer: {reason}.</source>
      <translation>“{name}”不在缓存中，且 Hub 没有响应：{reason}。</translation>
    </message>
    <message>
      <source>"{name}" is not in the cache, and the Hub keeps answering that it gets too many requests.</source>
      <translation>“{name}”不在缓存中，且 Hub 一直回应请求过多。</translation>
    </message>
    <message>
      <source>"{name}" is not in the cache, and the answer from {host} is not one that the Hub gives (HTTP {status}).</source>
      <translation>“{name}”不在缓存中，且 {host} 的响应不是 Hub 会给出的响应（HTTP {status}）。</translation>
    </message>
    <message>
      <source>"{name}" is not in the cache, and {variable} forbids downloads.</source>
      <translation>“{name}”不在缓存中，且 {variable} 禁止下载。</translation>
    </message>
    <message>
      <source>"{other}" and "{first}" cannot be told apart. {metric} is {own} against {base} on {rows} rows, which could be chance.</source>
      <translation>“{other}”与“{first}”难分高下。在 {rows} 行上，{metric} 为 {own} 对 {base}，差异可能是偶然。</translation>
    </message>
    <message>
      <source>"{other}" gains most over "{first}". {metric} is {own} against {base} on {rows} rows, which is more than chance.</source>
      <translation>“{other}”相比“{first}”提升最大。在 {rows} 行上，{metric} 为 {own} 对 {base}，差异并非偶然。</translation>
    </message>
    <message>
      <source>"{other}" is better than "{first}". {metric} is {own} against {base} on {rows} rows, which is more than chance.</source>
      <translation>“{other}”优于“{first}”。在 {rows} 行上，{metric} 为 {own} 对 {base}，差异并非偶然。</translation>
    </message>
    <message>
      <source>"{text}" does not describe some cards.</source>
      <translation>“{text}”不是有效的显卡描述。</translation>
    </message>
    <message>
      <source>"{text}" does not have the form KEY=VALUE.</source>
      <translation>“{text}”不符合 KEY=VALUE 的格式。</translation>
    </message>
    <message>
      <source>"{text}" does not say what to search, or names an option a second time.</source>
      <translation>“{text}”未说明要搜索什么，或重复指定了某个选项。</translation>
    </message>
    <message>
      <source>"{text}" gives no values, or the sweep has more than {limit} runs.</source>
      <translation>“{text}”未给出取值，或参数扫描超过 {limit} 次运行。</translation>
    </message>
    <message>
      <source>"{value}" is read as {number}, but its mark could group thousands as well as start a fraction.</source>
      <translation>“{value}”被读作 {number}，但其中的符号既可能是千位分隔符，也可能是小数点。</translation>
    </message>
    <message>
      <source>%1 % busy</source>
      <translation>利用率 %1%</translation>
    </message>
    <message>
      <source>%1 % computing, %2 % waiting</source>
      <translation>计算 %1%，等待 %2%</translation>
    </message>
    <message>
      <source>%1 % of %2 answers agree</source>
      <translation>%2 个回答中有 %1 % 一致</translation>
    </message>
    <message>
      <source>%1 % of the tokens agree, in %2 rows</source>
      <translation>%2 行中有 %1 % 的词元一致</translation>
    </message>
    <message>
      <source>%1 % of the vectors agree, in %2 rows</source>
      <translation>%2 行中有 %1 % 的向量一致</translation>
    </message>
    <message>
      <source>%1 % sure</source>
      <translation>%1% 把握</translation>
    </message>
    <message>
      <source>%1 % waiting</source>
      <translation>等待 %1%</translation>
    </message>
    <message>
      <source>%1 (%2 to %3)</source>
      <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
      <source>%1 (chosen)</source>
      <translation>%1（已选）</translation>
    </message>
    <message>
      <source>%1 M</source>
      <translation>%1 M</translation>
    </message>
    <message>
      <source>%1 columns</source>
      <translation>%1 列</translation>
    </message>
    <message>
      <source>%1 from %2 up: precision %3, recall %4, F1 %5</source>
      <translation>%1 不低于 %2 时：精确率 %3，召回率 %4，F1 %5</translation>
    </message>
    <message>
      <source>%1 labelled + %2 by the model, %3 to go</source>
      <translation>已标注 %1 + 模型标注 %2，剩余 %3</translation>
    </message>
    <message>
      <source>%1 labelled, %2 to go</source>
      <translation>已标注 %1，剩余 %2</translation>
    </message>
    <message>
      <source>%1 left</source>
      <translation>剩余 %1</translation>
    </message>
    <message>
      <source>%1 more</source>
      <translation>还有 %1 条</translation>
    </message>
    <message>
      <source>%1 ms a step · about %2</source>
      <translation>每步 %1 ms · 约 %2</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 / %2</translation>
    </message>
    <message>
      <source>%1 of %2 free</source>
      <translation>可用 %1，共 %2</translation>
    </message>
    <message>
      <source>%1 on %2 rows</source>
      <translation>%1（%2 行）</translation>
    </message>
    <message>
      <source>%1 on %2 test rows.</source>
      <translation>在 %2 个测试行上为 %1。</translation>
    </message>
    <message>
      <source>%1 on one row</source>
      <translation>%1（1 行）</translation>
    </message>
    <message>
      <source>%1 on the %2 validation rows that chose it.</source>
      <translation>在用于择优的 %2 个验证行上为 %1。</translation>
    </message>
    <message>
      <source>%1 over %2</source>
      <translation>%1 优于 %2</translation>
    </message>
    <message>
      <source>%1 passages</source>
      <translation>%1 个段落</translation>
    </message>
    <message>
      <source>%1 rows to train on, %2 to validate with</source>
      <translation>%1 行用于训练，%2 行用于验证</translation>
    </message>
    <message>
      <source>%1 steps in %2</source>
      <translation>%1 步，用时 %2</translation>
    </message>
    <message>
      <source>%1 sure that the given label is wrong</source>
      <translation>有 %1 的把握认为给定标签有误</translation>
    </message>
    <message>
      <source>%1 tokens</source>
      <translation>%1 个词元</translation>
    </message>
    <message>
      <source>%1 will go to %2, which anyone can read.</source>
      <translation>将上传 %1 到 %2，任何人都可读取。</translation>
    </message>
    <message>
      <source>%1 will go to %2, which is private.</source>
      <translation>将上传 %1 到私有仓库 %2。</translation>
    </message>
    <message>
      <source>%1, kept from step %2</source>
      <translation>%1，保留自第 %2 步</translation>
    </message>
    <message>
      <source>%1, line %2</source>
      <translation>%1，第 %2 行</translation>
    </message>
    <message>
      <source>%1, with a 95 % interval from %2 to %3: %4</source>
      <translation>%1，95% 区间为 %2 至 %3：%4</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Set-up</source>
      <translation>方案(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>, %1 to test on</source>
      <translation>，%1 行用于测试</translation>
    </message>
    <message>
      <source>--role chooses an embedding model's prompt, and this model's task is "{task}".</source>
      <translation>--role 用于选择嵌入模型的提示词，而此模型的任务是“{task}”。</translation>
    </message>
    <message>
      <source>/dev/shm has only {size}, and GPUs may need more to talk to each other.</source>
      <translation>/dev/shm 只有 {size}，GPU 之间通信可能需要更多。</translation>
    </message>
    <message>
      <source>100 languages</source>
      <translation>100 种语言</translation>
    </message>
    <message>
      <source>4 bits (nf4)</source>
      <translation>4 位（nf4）</translation>
    </message>
    <message>
      <source>50 languages</source>
      <translation>50 种语言</translation>
    </message>
    <message>
      <source>8 languages</source>
      <translation>8 种语言</translation>
    </message>
    <message>
      <source>95 % interval</source>
      <translation>95% 区间</translation>
    </message>
    <message>
      <source>95 % interval: %1 – %2</source>
      <translation>95% 区间：%1 – %2</translation>
    </message>
    <message>
      <source>A Jinja file that replaces the model's own chat template, and is saved with the trained model.</source>
      <translation>用于替换模型自带对话模板的 Jinja 文件，会随训练好的模型一起保存。</translation>
    </message>
    <message>
      <source>A clone has the same settings, and gives the results again.</source>
      <translation>克隆的运行设置相同，可重新得到结果。</translation>
    </message>
    <message>
      <source>A column of dates, or of numbers that grow with time. The latest rows are held out.</source>
      <translation>日期列，或数值随时间增大的列。最新的行会被留出。</translation>
    </message>
    <message>
      <source>A column such as a customer or a document. Rows with the same value in it are held out together, so that no group is both trained and validated on.</source>
      <translation>客户、文档之类的列。该列取值相同的行会一起留出，使任何一组都不会既用于训练又用于验证。</translation>
    </message>
    <message>
      <source>A curve of the estimates grows here as you label.</source>
      <translation>随着您的标注，这里会逐渐绘出估计值的曲线。</translation>
    </message>
    <message>
      <source>A customer's message → a reply in your style</source>
      <translation>客户消息 → 符合您风格的回复</translation>
    </message>
    <message>
      <source>A decoder, such as SmolLM2, learns to continue your texts. An encoder, such as BERT, learns to fill in words.</source>
      <translation>解码器（如 SmolLM2）学习续写您的文本；编码器（如 BERT）学习填补词语。</translation>
    </message>
    <message>
      <source>A fast kernel failed its check on {device}, so slower stock ones are used: {detail}</source>
      <translation>某个快速内核在 {device} 上未通过检查，已改用较慢的标准内核：{detail}</translation>
    </message>
    <message>
      <source>A few labels or none, and a pile of texts</source>
      <translation>文本很多，标签很少或没有</translation>
    </message>
    <message>
      <source>A file of label edits that the split is drawn after. It is set for you where a run of format 1 is resumed or cloned, so that its split stays.</source>
      <translation>在划分之前应用的标签修改文件。恢复或克隆格式 1 的运行时会自动设置，以保持其划分不变。</translation>
    </message>
    <message>
      <source>A file of texts without labels, among which Fettle suggests what to label next. When absent, those are the training file's own unlabelled rows.</source>
      <translation>无标签文本的文件，Fettle 从中推荐接下来要标注的文本。未指定时，使用训练文件中无标签的行。</translation>
    </message>
    <message>
      <source>A file or an answer does not hold what Fettle expects: {detail}</source>
      <translation>文件或应答的内容与 Fettle 的预期不符：{detail}</translation>
    </message>
    <message>
      <source>A file that names numbered labels: one name per line, a JSON list, or numbers with their names.</source>
      <translation>为数字标签命名的文件：每行一个名称、JSON 列表，或编号及其名称。</translation>
    </message>
    <message>
      <source>A file with the same columns, or the fraction of the training file to hold out (seeded and stratified), or 0 for none.</source>
      <translation>列相同的文件，或从训练文件中留出的比例（按随机种子分层抽样），0 表示不验证。</translation>
    </message>
    <message>
      <source>A file with the same columns, which the kept model scores once when training completes. It never chooses anything.</source>
      <translation>列相同的文件，训练完成时用它对保留的模型评分一次。它不参与任何选择。</translation>
    </message>
    <message>
      <source>A folder that trains this set-up on a cluster, with the data and the label edits in it. To convert a trained model, open its run's Use tab.</source>
      <translation>可在集群上训练此方案的文件夹，内含数据和标签修改。若要转换训练好的模型，请打开其运行的“使用”标签页。</translation>
    </message>
    <message>
      <source>A gradient with a larger norm is scaled down to it; 0 turns clipping off.</source>
      <translation>范数更大的梯度会缩小到此值；0 表示关闭裁剪。</translation>
    </message>
    <message>
      <source>A job that is cancelled leaves no result. Training runs go on either way.</source>
      <translation>取消的作业不会留下结果。无论如何，训练都会继续。</translation>
    </message>
    <message>
      <source>A larger decoder is saved in several files of at most this size, with an index. No tensor is split.</source>
      <translation>更大的解码器会保存为多个不超过此大小的文件，并附带索引。张量不会被拆分。</translation>
    </message>
    <message>
      <source>A learning rate of {rate} is far from what works for such a model.</source>
      <translation>学习率 {rate} 与此类模型的适用值相差很远。</translation>
    </message>
    <message>
      <source>A length of {max_length} leaves no room beside the {special} special tokens.</source>
      <translation>长度 {max_length} 在 {special} 个特殊词元之外没有余量。</translation>
    </message>
    <message>
      <source>A linear model on the counts of words</source>
      <translation>基于词频的线性模型</translation>
    </message>
    <message>
      <source>A login node has no cards, so this plan assumes {cards}. The job plans again for those that it gets.</source>
      <translation>登录节点没有显卡，因此本规划假定使用 {cards}。作业会按实际分到的显卡重新规划。</translation>
    </message>
    <message>
      <source>A model tags whole words. Resize those spans in the inspector, or check data.offsets.</source>
      <translation>模型以整词为单位标记。请在检查器中调整这些片段的范围，或检查 data.offsets。</translation>
    </message>
    <message>
      <source>A name on the Hugging Face Hub, or a folder. A classifier head in it is kept, with its label order, when the data has the same labels.</source>
      <translation>Hugging Face Hub 上的名称或文件夹。数据的标签相同时，会保留其中的分类头及其标签顺序。</translation>
    </message>
    <message>
      <source>A new, empty column</source>
      <translation>新建空列</translation>
    </message>
    <message>
      <source>A prompt has {tokens} tokens, and the model reads at most {limit}, its answer included.</source>
      <translation>某条提示词有 {tokens} 个词元，而模型连同回答最多只能读取 {limit} 个。</translation>
    </message>
    <message>
      <source>A prompt is empty, so the model has nothing to go on from.</source>
      <translation>某条提示词为空，模型无从续写。</translation>
    </message>
    <message>
      <source>A proxy, a firewall or a sign-in page is probably in the way. Check HTTPS_PROXY and HF_ENDPOINT, or ask for access to {host}.</source>
      <translation>可能被代理、防火墙或登录页面拦截。请检查 HTTPS_PROXY 和 HF_ENDPOINT，或申请访问 {host}。</translation>
    </message>
    <message>
      <source>A question and some articles → the best first</source>
      <translation>一个问题和若干文章 → 最佳的排在最前</translation>
    </message>
    <message>
      <source>A question → the article that answers it</source>
      <translation>一个问题 → 能解答它的文章</translation>
    </message>
    <message>
      <source>A range such as 1e-5..1e-3, a list such as 16, 32, or one value to keep.</source>
      <translation>范围（如 1e-5..1e-3）、列表（如 16, 32）或一个固定值。</translation>
    </message>
    <message>
      <source>A rejection does not say which label is right. Annotate them with a choice of labels to have them trained on.</source>
      <translation>拒绝并不能说明哪个标签正确。若要用这些行训练，请以从多个标签中选择的方式标注。</translation>
    </message>
    <message>
      <source>A remembered set-up could not be used. {reason}</source>
      <translation>无法使用记住的方案。{reason}</translation>
    </message>
    <message>
      <source>A report cannot be written to {path}.</source>
      <translation>无法将报告写入 {path}。</translation>
    </message>
    <message>
      <source>A right passage comes first for %1 of %2 queries, and within ten for %3</source>
      <translation>%2 个查询中，%1 个的正确段落排在首位，%3 个排在前十</translation>
    </message>
    <message>
      <source>A run has them once it has been evaluated and has ended.</source>
      <translation>运行经过评估并结束后才有验证结果。</translation>
    </message>
    <message>
      <source>A run that is not connected is not stopped by this, and may go on there.</source>
      <translation>此操作不会停止未连接的运行，它可能在那里继续。</translation>
    </message>
    <message>
      <source>A search judges its trials on validation rows, and there are none.</source>
      <translation>搜索需要用验证行评判各次试验，但没有验证行。</translation>
    </message>
    <message>
      <source>A spreadsheet takes a text that starts with = or - for a formula. Mend those cells and save it again.</source>
      <translation>电子表格会把以 = 或 - 开头的文本当作公式。请修正这些单元格后重新保存。</translation>
    </message>
    <message>
      <source>A strong all-rounder</source>
      <translation>各方面都出色</translation>
    </message>
    <message>
      <source>A table with a text and its label, or a dialogue, on each row. Fettle only ever reads it.</source>
      <translation>每行包含一条文本及其标签，或一段对话的表格。Fettle 只读取，不修改。</translation>
    </message>
    <message>
      <source>A template should only lay out the turns. Give another as model.chat_template, or shorten a dialogue of many megabytes.</source>
      <translation>模板应只负责排列各条发言。请用 model.chat_template 指定其他模板，或缩短长达数兆字节的对话。</translation>
    </message>
    <message>
      <source>A threshold is given for "{label}", which is not a label of the model.</source>
      <translation>为“{label}”指定了阈值，但它不是模型的标签。</translation>
    </message>
    <message>
      <source>A weight is given for "{label}", which is not a label of the data.</source>
      <translation>为“{label}”指定了权重，但数据中没有此标签。</translation>
    </message>
    <message>
      <source>A word can be part of only one entity. Choose which in the inspector.</source>
      <translation>一个词只能属于一个实体。请在检查器中选择。</translation>
    </message>
    <message>
      <source>A word processor or a web page put them there. DeepSpeed itself would refuse the file.</source>
      <translation>它们来自文字处理软件或网页。DeepSpeed 本身会拒绝此文件。</translation>
    </message>
    <message>
      <source>A worker may need about {needed}, and its device has {free} to give.</source>
      <translation>一个工作进程可能约需 {needed}，而其设备可提供 {free}。</translation>
    </message>
    <message>
      <source>A worker needs about {needed}, and its device has {free} to give.</source>
      <translation>一个工作进程约需 {needed}，而其设备可提供 {free}。</translation>
    </message>
    <message>
      <source>About %1 of the %2 that a device can give, with sharding %3 in %4.</source>
      <translation>约占单台设备可用 %2 中的 %1，分片方式 %3，精度 %4。</translation>
    </message>
    <message>
      <source>About Fettle</source>
      <translation>关于 Fettle</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>接受</translation>
    </message>
    <message>
      <source>Accept %1</source>
      <translation>接受 %1 条</translation>
    </message>
    <message>
      <source>Accept its terms on its Hub page, and set HF_TOKEN to your access token.</source>
      <translation>请在其 Hub 页面接受条款，并将 HF_TOKEN 设为您的访问令牌。</translation>
    </message>
    <message>
      <source>Accepted rows are marked as model-labelled. They are trained on, and never validated on.</source>
      <translation>接受的行会记为模型标注。它们用于训练，从不用于验证。</translation>
    </message>
    <message>
      <source>Account</source>
      <translation>账户</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>准确率</translation>
    </message>
    <message>
      <source>Accuracy first; needs a GPU</source>
      <translation>准确率优先；需要 GPU</translation>
    </message>
    <message>
      <source>Accuracy, %</source>
      <translation>准确率（%）</translation>
    </message>
    <message>
      <source>Actions and options</source>
      <translation>操作和选项</translation>
    </message>
    <message>
      <source>Activations</source>
      <translation>激活值</translation>
    </message>
    <message>
      <source>AdamW's decay. Biases and norms get none.</source>
      <translation>AdamW 的衰减。不作用于偏置和归一化层。</translation>
    </message>
    <message>
      <source>Adapt a language model to your texts</source>
      <translation>让语言模型适应您的文本</translation>
    </message>
    <message>
      <source>Adapters are scaled by alpha over rank. Automatic: twice the rank.</source>
      <translation>适配器按 alpha 除以秩缩放。自动：秩的两倍。</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Add "model_type" to config.json, with the one of these that the model is: {supported}.</source>
      <translation>请在 config.json 中添加“model_type”，取以下与模型相符的值：{supported}。</translation>
    </message>
    <message>
      <source>Add a mask</source>
      <translation>添加掩码</translation>
    </message>
    <message>
      <source>Add an SSH host</source>
      <translation>添加 SSH 主机</translation>
    </message>
    <message>
      <source>Add classes, with commas between</source>
      <translation>添加类别，用逗号分隔</translation>
    </message>
    <message>
      <source>Add it to the file of data.label_names.</source>
      <translation>请将其添加到 data.label_names 的文件中。</translation>
    </message>
    <message>
      <source>Add labelled rows to it, or remove data.test.</source>
      <translation>请向其中添加带标签的行，或移除 data.test。</translation>
    </message>
    <message>
      <source>Add more distinct queries and passages. If the passages are classes, train a classifier.</source>
      <translation>请添加更多不同的查询和段落。如果这些段落其实是类别，请训练分类器。</translation>
    </message>
    <message>
      <source>Add more of them, or merge them into another type in the inspector.</source>
      <translation>请添加更多此类实体，或在检查器中将其合并到其他类型。</translation>
    </message>
    <message>
      <source>Add one of them to its name, after a slash.</source>
      <translation>请在名称后加斜杠和其中一项。</translation>
    </message>
    <message>
      <source>Add rows, give a validation file, or set data.validation to 0.</source>
      <translation>请添加行、提供验证文件，或将 data.validation 设为 0。</translation>
    </message>
    <message>
      <source>Add rows, or merge them with other classes. A lone row is trained on and never validated.</source>
      <translation>请添加行，或与其他类别合并。仅有的一行只用于训练，不用于验证。</translation>
    </message>
    <message>
      <source>Add rows, or merge them with other labels.</source>
      <translation>请添加行，或与其他标签合并。</translation>
    </message>
    <message>
      <source>Add texts to the pool.</source>
      <translation>请向文本池添加文本。</translation>
    </message>
    <message>
      <source>Add the answer, or remove that turn. The answers before it are trained on.</source>
      <translation>请补上回答，或移除该发言。此前的回答仍会用于训练。</translation>
    </message>
    <message>
      <source>Add those documents, or remove those judgements.</source>
      <translation>请添加这些文档，或删除这些相关性判断。</translation>
    </message>
    <message>
      <source>Add those queries, or check that the files belong together.</source>
      <translation>请添加这些查询，或确认这些文件是配套的。</translation>
    </message>
    <message>
      <source>Add to the queue</source>
      <translation>加入队列</translation>
    </message>
    <message>
      <source>Add unlabelled texts…</source>
      <translation>添加无标签文本…</translation>
    </message>
    <message>
      <source>Add wrong passages, or let training.hard_negatives mine some.</source>
      <translation>请添加错误段落，或用 training.hard_negatives 挖掘一些。</translation>
    </message>
    <message>
      <source>After reranking</source>
      <translation>重排序后</translation>
    </message>
    <message>
      <source>After step %1</source>
      <translation>第 %1 步后</translation>
    </message>
    <message>
      <source>After tuning</source>
      <translation>微调后</translation>
    </message>
    <message>
      <source>Against the default: %1 %2 (%3 to %4), allowing for the luck of many trials.</source>
      <translation>相对于默认设置：%1 %2（%3 至 %4），已计入多次试验带来的运气成分。</translation>
    </message>
    <message>
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>All %1 other columns</source>
      <translation>其余全部 %1 列</translation>
    </message>
    <message>
      <source>All %1 rows of the scored file: %2</source>
      <translation>已评分文件的全部 %1 行：%2</translation>
    </message>
    <message>
      <source>All %1 test rows: %2</source>
      <translation>全部 %1 个测试行：%2</translation>
    </message>
    <message>
      <source>All %1 validation rows: %2</source>
      <translation>全部 %1 个验证行：%2</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>All groups</source>
      <translation>所有分组</translation>
    </message>
    <message>
      <source>All runs</source>
      <translation>所有运行</translation>
    </message>
    <message>
      <source>Allow more minutes, or try on a sample with data.max_rows.</source>
      <translation>请放宽时限，或用 data.max_rows 在抽样数据上尝试。</translation>
    </message>
    <message>
      <source>Always answering "%1"</source>
      <translation>总是回答“%1”</translation>
    </message>
    <message>
      <source>An answer's reward is positive if tuning has made it likelier. The margin is the chosen answer's reward less the rejected one's.</source>
      <translation>如果微调提高了某个回答的概率，其奖励为正。差值是选中回答的奖励减去被拒回答的奖励。</translation>
    </message>
    <message>
      <source>An audit finds the labels that are probably wrong.</source>
      <translation>审查可找出可能有误的标签。</translation>
    </message>
    <message>
      <source>An audit predicts each row from the others, and ranks the labels that are probably wrong. The quick one reads each text once. The thorough one trains five times.</source>
      <translation>审查会根据其余各行预测每一行，并对可能有误的标签排序。快速审查将每条文本读一遍，全面审查则训练五次。</translation>
    </message>
    <message>
      <source>An embedding model has no head, so with all {layers} layers frozen it learns nothing.</source>
      <translation>嵌入模型没有输出头，冻结全部 {layers} 层后将学不到任何内容。</translation>
    </message>
    <message>
      <source>An empty cell in {columns} is taken to mean that the row does not have that label.</source>
      <translation>{columns} 中的空单元格被视为该行没有此标签。</translation>
    </message>
    <message>
      <source>An estimate from the cards' specifications, without starting, evaluating and saving. The shaded end is spent waiting for other GPUs. Click a line to use its GPUs.</source>
      <translation>根据显卡规格估算，不含启动、评估和保存。末端阴影部分是等待其他 GPU 的时间。点击某一行即可使用其 GPU。</translation>
    </message>
    <message>
      <source>An id is a text or a whole number that no unfinished answer has. The other options are numbers.</source>
      <translation>id 应为文本或整数，且未被任何未完成的回答占用。其他选项均为数字。</translation>
    </message>
    <message>
      <source>Annotate some rows and export again. To have a model label these rows, use "fettle predict".</source>
      <translation>请标注一些行后重新导出。若要让模型标注这些行，请使用“fettle predict”。</translation>
    </message>
    <message>
      <source>Annotate them and export again to have them trained on.</source>
      <translation>若要用这些行训练，请标注后重新导出。</translation>
    </message>
    <message>
      <source>Annotators are evenly split on {count} {count|text, which is|texts, which are} left out, first on line {line}.</source>
      <translation>有 {count} 条文本的标注者意见持平，已略去，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>Annotators disagree on {count} {count|text|texts}, first on line {line}. The commonest answer, or the middle rating, was taken.</source>
      <translation>标注者对 {count} 条文本意见不一，首见于第 {line} 行。已采用最常见的答案或居中的评分。</translation>
    </message>
    <message>
      <source>Another class</source>
      <translation>其他类别</translation>
    </message>
    <message>
      <source>Another conversion is writing to {path}.</source>
      <translation>另一个转换正在写入 {path}。</translation>
    </message>
    <message>
      <source>Another file…</source>
      <translation>其他文件…</translation>
    </message>
    <message>
      <source>Another passage</source>
      <translation>另一个段落</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>回答</translation>
    </message>
    <message>
      <source>Answer a file…</source>
      <translation>回答文件…</translation>
    </message>
    <message>
      <source>Answer a test file…</source>
      <translation>回答测试文件…</translation>
    </message>
    <message>
      <source>Answer all %1 rows</source>
      <translation>回答全部 %1 行</translation>
    </message>
    <message>
      <source>Answer only when at least this share is right</source>
      <translation>仅在正确比例不低于此值时回答</translation>
    </message>
    <message>
      <source>Answer {file}</source>
      <translation>回答 {file}</translation>
    </message>
    <message>
      <source>Answer, with the differences marked</source>
      <translation>回答（已标出差异）</translation>
    </message>
    <message>
      <source>Answering rows…</source>
      <translation>正在回答各行…</translation>
    </message>
    <message>
      <source>Answers to such prompts may differ. If they have accents, normalize your texts to NFC.</source>
      <translation>对此类提示词的回答可能不同。如果其中有重音符号，请将文本规范化为 NFC。</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>任意</translation>
    </message>
    <message>
      <source>Apache Arrow, which reads Parquet, could not be loaded: {detail}.</source>
      <translation>无法加载用于读取 Parquet 的 Apache Arrow：{detail}。</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <source>Apply the temperature to the model's scores</source>
      <translation>将温度应用于模型的分数</translation>
    </message>
    <message>
      <source>Apply them in your own code. They are in config.json, under "fettle".</source>
      <translation>请在自己的代码中应用。它们位于 config.json 的“fettle”下。</translation>
    </message>
    <message>
      <source>As a config file</source>
      <translation>配置文件形式</translation>
    </message>
    <message>
      <source>As chosen here</source>
      <translation>沿用此处设置</translation>
    </message>
    <message>
      <source>As many as fit</source>
      <translation>视时限而定</translation>
    </message>
    <message>
      <source>As the model sees it</source>
      <translation>模型所见</translation>
    </message>
    <message>
      <source>As trained</source>
      <translation>校准前</translation>
    </message>
    <message>
      <source>As {format}, the model does not answer as it does in Fettle: {detail}.</source>
      <translation>转为 {format} 后，模型的回答与在 Fettle 中不同：{detail}。</translation>
    </message>
    <message>
      <source>Ask for a lower share, validate on more rows, or train a better model.</source>
      <translation>请降低要求的比例、用更多行验证，或训练更好的模型。</translation>
    </message>
    <message>
      <source>Ask the host's administrator whether its key has changed. If so, remove the old one with "ssh-keygen -R", and run "fettle connect {host}" in a terminal.</source>
      <translation>请向主机管理员确认其密钥是否已更改。如果是，请用“ssh-keygen -R”移除旧密钥，再在终端中运行“fettle connect {host}”。</translation>
    </message>
    <message>
      <source>Assistant</source>
      <translation>助手</translation>
    </message>
    <message>
      <source>Assistant, not trained on</source>
      <translation>助手（不参与训练）</translation>
    </message>
    <message>
      <source>At 0 each token is the likeliest. Higher values give more varied answers.</source>
      <translation>为 0 时每个词元都取最可能的一个。值越高，回答越多样。</translation>
    </message>
    <message>
      <source>At step {step} the model finds no entity in any validation row.</source>
      <translation>第 {step} 步时，模型在所有验证行中都未找到实体。</translation>
    </message>
    <message>
      <source>At step {step} the model gives every validation row the same class.</source>
      <translation>在第 {step} 步，模型将所有验证行都判为同一类别。</translation>
    </message>
    <message>
      <source>At step {step} the model gives no validation row any label.</source>
      <translation>第 {step} 步时，模型没有给任何验证行分配标签。</translation>
    </message>
    <message>
      <source>At the first evaluation</source>
      <translation>首次评估时</translation>
    </message>
    <message>
      <source>Attention</source>
      <translation>注意力</translation>
    </message>
    <message>
      <source>Audit a sample with data.max_rows, or use the thorough audit.</source>
      <translation>请用 data.max_rows 抽样审查，或使用全面审查。</translation>
    </message>
    <message>
      <source>Auto: %1</source>
      <translation>自动：%1</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>BM25 on the same passages</source>
      <translation>BM25 在相同段落上的结果</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Back to the previous set-up</source>
      <translation>返回上一个方案</translation>
    </message>
    <message>
      <source>Backslash</source>
      <translation>反斜杠</translation>
    </message>
    <message>
      <source>Balanced</source>
      <translation>均衡</translation>
    </message>
    <message>
      <source>Base model too</source>
      <translation>对比基础模型</translation>
    </message>
    <message>
      <source>Batch size</source>
      <translation>批大小</translation>
    </message>
    <message>
      <source>Before training</source>
      <translation>训练前</translation>
    </message>
    <message>
      <source>Before tuning</source>
      <translation>微调前</translation>
    </message>
    <message>
      <source>Before: %1</source>
      <translation>微调前：%1</translation>
    </message>
    <message>
      <source>Best by</source>
      <translation>择优指标</translation>
    </message>
    <message>
      <source>Better and worse answers</source>
      <translation>较好与较差的回答</translation>
    </message>
    <message>
      <source>Better and worse replies → replies like the better</source>
      <translation>较好和较差的回复 → 更接近较好的</translation>
    </message>
    <message>
      <source>Browse…</source>
      <translation>浏览…</translation>
    </message>
    <message>
      <source>Buffers</source>
      <translation>缓冲区</translation>
    </message>
    <message>
      <source>Build the same commit on the host with "./run build", and name that program with "fettle hosts add {host} --program PATH".</source>
      <translation>请在主机上用“./run build”构建同一提交，再用“fettle hosts add {host} --program PATH”指定该程序。</translation>
    </message>
    <message>
      <source>By step {step} the training loss has climbed from {from} to {to}.</source>
      <translation>到第 {step} 步，训练损失已从 {from} 升至 {to}。</translation>
    </message>
    <message>
      <source>CSV, Excel, JSON, Parquet or CoNLL; or a DeepSpeed or Accelerate config to import.</source>
      <translation>CSV、Excel、JSON、Parquet 或 CoNLL；也可导入 DeepSpeed 或 Accelerate 配置。</translation>
    </message>
    <message>
      <source>CUDA graphs</source>
      <translation>CUDA 图</translation>
    </message>
    <message>
      <source>CUDA graphs are not used, because an embedding model's loss needs all of a step's passes at once.</source>
      <translation>不使用 CUDA 图，因为嵌入模型的损失需要同时用到一步中的所有前向计算。</translation>
    </message>
    <message>
      <source>CUDA graphs cannot be used with the sharding {sharding}, so the run goes without them.</source>
      <translation>CUDA 图不能与分片方式 {sharding} 同时使用，因此本次运行不使用 CUDA 图。</translation>
    </message>
    <message>
      <source>CUDA graphs cannot follow masks that change with each step, so the run goes without them.</source>
      <translation>CUDA 图无法处理每步都变化的掩码，因此本次运行不使用。</translation>
    </message>
    <message>
      <source>CUDA graphs failed on {device}, so kernels are launched one by one, which is slower: {detail}</source>
      <translation>CUDA 图在 {device} 上失败，因此改为逐个启动内核，速度较慢：{detail}</translation>
    </message>
    <message>
      <source>CUDA graphs serve only encoders, so the run goes without them.</source>
      <translation>CUDA 图仅适用于编码器，因此本次运行不使用。</translation>
    </message>
    <message>
      <source>Calibration</source>
      <translation>校准</translation>
    </message>
    <message>
      <source>Calibration error: %1</source>
      <translation>校准误差：%1</translation>
    </message>
    <message>
      <source>Calibration error: %1 as trained, and %2 with a temperature of %3</source>
      <translation>校准误差：校准前为 %1，温度取 %3 时为 %2</translation>
    </message>
    <message>
      <source>Call the roles system, user, assistant and tool. Or turn on data.skip_ragged to leave those rows out.</source>
      <translation>请将角色命名为 system、user、assistant 和 tool，或开启 data.skip_ragged 以略去这些行。</translation>
    </message>
    <message>
      <source>Call the server as localhost, from a program or from its own page. Behind a proxy, give it a token.</source>
      <translation>请通过 localhost，从程序或服务器自己的页面调用它。若位于代理之后，请为其设置令牌。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cancel them and close</source>
      <translation>取消作业并关闭</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>已取消</translation>
    </message>
    <message>
      <source>Cancelled. Any rows that were done are in %1</source>
      <translation>已取消。已完成的行位于 %1</translation>
    </message>
    <message>
      <source>Cells as they stand</source>
      <translation>按原样读取单元格</translation>
    </message>
    <message>
      <source>Chance</source>
      <translation>随机</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>更改</translation>
    </message>
    <message>
      <source>Change it, or leave it out.</source>
      <translation>请修改或去掉该项。</translation>
    </message>
    <message>
      <source>Change the request, and send it again.</source>
      <translation>请修改请求后重新发送。</translation>
    </message>
    <message>
      <source>Chat</source>
      <translation>对话</translation>
    </message>
    <message>
      <source>Chat in many languages</source>
      <translation>多语言对话</translation>
    </message>
    <message>
      <source>Chat template</source>
      <translation>对话模板</translation>
    </message>
    <message>
      <source>Chat, even on a CPU</source>
      <translation>对话，CPU 也适用</translation>
    </message>
    <message>
      <source>Chat; needs a GPU</source>
      <translation>对话；需要 GPU</translation>
    </message>
    <message>
      <source>Chat; needs a Hub token</source>
      <translation>对话；需要 Hub 令牌</translation>
    </message>
    <message>
      <source>Check data.label, or add rows of another class.</source>
      <translation>请检查 data.label，或添加其他类别的行。</translation>
    </message>
    <message>
      <source>Check data.label, or mark some entities in the inspector.</source>
      <translation>请检查 data.label，或在检查器中标出一些实体。</translation>
    </message>
    <message>
      <source>Check data.label: this looks like a column of texts or ids.</source>
      <translation>请检查 data.label：这一列看起来是文本或 ID。</translation>
    </message>
    <message>
      <source>Check data.label: this looks like a column of words or ids.</source>
      <translation>请检查 data.label：这看起来是一列词或 ID。</translation>
    </message>
    <message>
      <source>Check data.text and data.label.</source>
      <translation>请检查 data.text 和 data.label。</translation>
    </message>
    <message>
      <source>Check data.text and data.offsets, or mark those entities again in the inspector.</source>
      <translation>请检查 data.text 和 data.offsets，或在检查器中重新标出这些实体。</translation>
    </message>
    <message>
      <source>Check data.text, or choose a model for the language of the texts.</source>
      <translation>请检查 data.text，或选择适合文本语言的模型。</translation>
    </message>
    <message>
      <source>Check data.text, or remove those rows.</source>
      <translation>请检查 data.text，或移除这些行。</translation>
    </message>
    <message>
      <source>Check that all machines run the same Fettle. If they do, please report it with {log}.</source>
      <translation>请确认所有机器运行相同的 Fettle。如果相同，请附上 {log} 报告。</translation>
    </message>
    <message>
      <source>Check that data.label is the right column, add rows, or set data.validation to 0.</source>
      <translation>请确认 data.label 是正确的列，或添加行，或将 data.validation 设为 0。</translation>
    </message>
    <message>
      <source>Check that data.label names the two right columns.</source>
      <translation>请确认 data.label 指定的两列无误。</translation>
    </message>
    <message>
      <source>Check that its login scripts leave nothing running that prints, and that you trust the host.</source>
      <translation>请确认其登录脚本没有留下会产生输出的进程，且该主机可信。</translation>
    </message>
    <message>
      <source>Check that nvidia-smi works. After a driver update or a suspend, restart the machine; in a container, pass the GPUs in.</source>
      <translation>请确认 nvidia-smi 正常。更新驱动或挂起后请重启机器；在容器中请传入 GPU。</translation>
    </message>
    <message>
      <source>Check that the disk has room. Then run "fettle resume" on that folder.</source>
      <translation>请确认磁盘有空间，然后对该文件夹运行“fettle resume”。</translation>
    </message>
    <message>
      <source>Check that the host has memory to spare. A cluster's login node may end any large process.</source>
      <translation>请确认主机有空余内存。集群的登录节点可能会终止任何占用较大的进程。</translation>
    </message>
    <message>
      <source>Check that the path exists, that you may change it, and that the disk has room.</source>
      <translation>请确认路径存在、有权修改，且磁盘有空间。</translation>
    </message>
    <message>
      <source>Check that the token in HF_TOKEN, or from "hf auth login", is valid and may read it.</source>
      <translation>请确认 HF_TOKEN 中或来自“hf auth login”的令牌有效，且有读取权限。</translation>
    </message>
    <message>
      <source>Check that the token is valid, that it may write to that owner's repositories, and that the account has room.</source>
      <translation>请确认令牌有效、有权写入该所有者的仓库，且账户还有空间。</translation>
    </message>
    <message>
      <source>Check that the weights belong to this config.json.</source>
      <translation>请确认权重与此 config.json 匹配。</translation>
    </message>
    <message>
      <source>Check that the weights belong to this config.json. Only a new head ever starts from random numbers.</source>
      <translation>请确认权重与此 config.json 匹配。只有新的分类头才会随机初始化。</translation>
    </message>
    <message>
      <source>Check that this is a table, and set data.separator.</source>
      <translation>请确认这是表格，并设置 data.separator。</translation>
    </message>
    <message>
      <source>Check that this is the right column, or choose a finer one.</source>
      <translation>请确认所选的列正确，或选择粒度更细的列。</translation>
    </message>
    <message>
      <source>Check that this is the right file, or split it.</source>
      <translation>请确认文件无误，或将其拆分。</translation>
    </message>
    <message>
      <source>Check that this is the right file.</source>
      <translation>请确认文件无误。</translation>
    </message>
    <message>
      <source>Check that this is the tokenizer that the model was trained with.</source>
      <translation>请确认这是训练该模型时所用的分词器。</translation>
    </message>
    <message>
      <source>Check the card's cooling and power cables.</source>
      <translation>请检查显卡的散热和电源线。</translation>
    </message>
    <message>
      <source>Check the columns, or that the judgements name the ids of this corpus.</source>
      <translation>请检查各列，或确认相关性判断使用的是此语料库的 ID。</translation>
    </message>
    <message>
      <source>Check the disk. "fettle resume" goes on from the last checkpoint that is whole.</source>
      <translation>请检查磁盘。“fettle resume”可从最近一个完好的检查点继续。</translation>
    </message>
    <message>
      <source>Check the imported values.</source>
      <translation>请检查导入的值。</translation>
    </message>
    <message>
      <source>Check the name, the network and any VPN. "ssh {host}" must work in a terminal.</source>
      <translation>请检查名称、网络和 VPN（如有）。“ssh {host}”必须能在终端中正常使用。</translation>
    </message>
    <message>
      <source>Check the network, HTTPS_PROXY and HF_ENDPOINT, then try again. Large files that have arrived whole are not sent twice.</source>
      <translation>请检查网络、HTTPS_PROXY 和 HF_ENDPOINT 后重试。已完整送达的大文件不会重复发送。</translation>
    </message>
    <message>
      <source>Check the network, HTTPS_PROXY and HF_ENDPOINT, then try again: a download goes on where it stopped.</source>
      <translation>请检查网络、HTTPS_PROXY 和 HF_ENDPOINT 后重试：下载会从中断处继续。</translation>
    </message>
    <message>
      <source>Check the path. In a config, a relative path starts from the config's folder.</source>
      <translation>请检查路径。配置中的相对路径以配置所在文件夹为起点。</translation>
    </message>
    <message>
      <source>Check the spelling, or leave it out.</source>
      <translation>请检查拼写，或将其去掉。</translation>
    </message>
    <message>
      <source>Check the spelling; the nearest recommended model is {nearest}. For a private model, set HF_TOKEN.</source>
      <translation>请检查拼写；最接近的推荐模型是 {nearest}。私有模型需设置 HF_TOKEN。</translation>
    </message>
    <message>
      <source>Checked by running the written weights in Fettle, and not in %1.</source>
      <translation>已通过在 Fettle 中运行写出的权重进行检查，未在 %1 中检查。</translation>
    </message>
    <message>
      <source>Checked in %1.</source>
      <translation>已在 %1 中检查。</translation>
    </message>
    <message>
      <source>Checkpoint every</source>
      <translation>检查点间隔</translation>
    </message>
    <message>
      <source>Checkpoint minutes</source>
      <translation>检查点间隔（分钟）</translation>
    </message>
    <message>
      <source>Checkpoints kept</source>
      <translation>保留检查点数</translation>
    </message>
    <message>
      <source>Choose a file of labelled texts, and press Start.</source>
      <translation>请选择带标签的文本文件，然后点击“开始”。</translation>
    </message>
    <message>
      <source>Choose a file that you are allowed to read.</source>
      <translation>请选择有权读取的文件。</translation>
    </message>
    <message>
      <source>Choose a file to begin.</source>
      <translation>请先选择文件。</translation>
    </message>
    <message>
      <source>Choose a file…</source>
      <translation>选择文件…</translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation>选择文件夹…</translation>
    </message>
    <message>
      <source>Choose a model of one of these families: {supported}.</source>
      <translation>请选择以下系列的模型：{supported}。</translation>
    </message>
    <message>
      <source>Choose a model that was made for them, or give a template as model.chat_template. For system turns, set data.system_turns to merge.</source>
      <translation>请选择支持这些内容的模型，或用 model.chat_template 指定模板。对于系统发言，请将 data.system_turns 设为 merge。</translation>
    </message>
    <message>
      <source>Choose a model whose modules are Transformer, Pooling and, optionally, Normalize.</source>
      <translation>请选择由 Transformer、Pooling 和可选的 Normalize 模块组成的模型。</translation>
    </message>
    <message>
      <source>Choose a model whose tokenizer is wholly described by a tokenizer.json.</source>
      <translation>请选择分词器完全由 tokenizer.json 描述的模型。</translation>
    </message>
    <message>
      <source>Choose a model.</source>
      <translation>请选择模型。</translation>
    </message>
    <message>
      <source>Choose a new folder, or go on with that one through "fettle resume".</source>
      <translation>请选择新文件夹，或用“fettle resume”继续该文件夹中的工作。</translation>
    </message>
    <message>
      <source>Choose a new folder.</source>
      <translation>请选择新文件夹。</translation>
    </message>
    <message>
      <source>Choose a new folder. To go on with a run that is in it, use "fettle resume".</source>
      <translation>请选择新文件夹。若要继续其中的运行，请使用“fettle resume”。</translation>
    </message>
    <message>
      <source>Choose a new or empty folder.</source>
      <translation>请选择新文件夹或空文件夹。</translation>
    </message>
    <message>
      <source>Choose a place that you are allowed to write to.</source>
      <translation>请选择有权写入的位置。</translation>
    </message>
    <message>
      <source>Choose a table of texts and labels, to read, check and mend them here.</source>
      <translation>请选择包含文本和标签的表格，以便在此阅读、检查和修正。</translation>
    </message>
    <message>
      <source>Choose another machine on the Devices page, or run "./run build".</source>
      <translation>请在“设备”页面选择其他机器，或运行“./run build”。</translation>
    </message>
    <message>
      <source>Choose another model of this family.</source>
      <translation>请选择此系列的其他模型。</translation>
    </message>
    <message>
      <source>Choose another model, or name the mask_token in its tokenizer_config.json.</source>
      <translation>请选择其他模型，或在其 tokenizer_config.json 中指定 mask_token。</translation>
    </message>
    <message>
      <source>Choose another model, or one without prompts.</source>
      <translation>请选择其他模型，或不带提示词的模型。</translation>
    </message>
    <message>
      <source>Choose another model.</source>
      <translation>请选择其他模型。</translation>
    </message>
    <message>
      <source>Choose another name, or make it private on the Hub. To publish the model, add --public.</source>
      <translation>请换一个名称，或在 Hub 上将其设为私有。若要公开模型，请加上 --public。</translation>
    </message>
    <message>
      <source>Choose another port, or port 0 for any free one. The address must be one of this machine's.</source>
      <translation>请选择其他端口，或用端口 0 表示任意空闲端口。地址必须属于本机。</translation>
    </message>
    <message>
      <source>Choose automatically</source>
      <translation>自动选择</translation>
    </message>
    <message>
      <source>Choose different columns for texts and labels.</source>
      <translation>请为文本和标签选择不同的列。</translation>
    </message>
    <message>
      <source>Choose from what "fettle devices" lists. If a card is missing there, check the driver and CUDA_VISIBLE_DEVICES.</source>
      <translation>请从“fettle devices”列出的设备中选择。如果缺少某张显卡，请检查驱动和 CUDA_VISIBLE_DEVICES。</translation>
    </message>
    <message>
      <source>Choose the .tar.gz that "./run package" makes of the same commit, on the same Linux release.</source>
      <translation>请选择“./run package”在同一 Linux 版本上由同一提交生成的 .tar.gz。</translation>
    </message>
    <message>
      <source>Choose the data for the next stage, such as preference pairs after dialogues, or labelled texts after plain text.</source>
      <translation>请选择下一阶段的数据，例如在对话之后用偏好对，或在纯文本之后用带标签的文本。</translation>
    </message>
    <message>
      <source>Choose the model that it was made from, in fp32, fp16 or bf16. To hold that one in 4 bits, set model.quantization to nf4.</source>
      <translation>请选择其 fp32、fp16 或 bf16 的原始模型。若要以 4 位存放该模型，请将 model.quantization 设为 nf4。</translation>
    </message>
    <message>
      <source>Choosing the next text…</source>
      <translation>正在选择下一条文本…</translation>
    </message>
    <message>
      <source>Chosen</source>
      <translation>选中</translation>
    </message>
    <message>
      <source>Chosen on the map: %1</source>
      <translation>分布图中已选：%1</translation>
    </message>
    <message>
      <source>Chosen rows</source>
      <translation>所选行</translation>
    </message>
    <message>
      <source>Class weights</source>
      <translation>类别权重</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>清空</translation>
    </message>
    <message>
      <source>Clear ended jobs</source>
      <translation>清除已结束的作业</translation>
    </message>
    <message>
      <source>Clear the selection</source>
      <translation>清除选择</translation>
    </message>
    <message>
      <source>Clear this list</source>
      <translation>清空此列表</translation>
    </message>
    <message>
      <source>Clock</source>
      <translation>频率</translation>
    </message>
    <message>
      <source>Clone</source>
      <translation>克隆</translation>
    </message>
    <message>
      <source>Clone the run</source>
      <translation>克隆运行</translation>
    </message>
    <message>
      <source>Clone the run, and train for longer or change the learning rate.</source>
      <translation>请克隆该运行，并延长训练或调整学习率。</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Close when done</source>
      <translation>完成后关闭</translation>
    </message>
    <message>
      <source>Close while jobs are running?</source>
      <translation>仍有作业在运行，要关闭吗？</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>代码</translation>
    </message>
    <message>
      <source>Code points</source>
      <translation>码位</translation>
    </message>
    <message>
      <source>Code points, CRLF</source>
      <translation>码位，CRLF</translation>
    </message>
    <message>
      <source>Code points, LF</source>
      <translation>码位，LF</translation>
    </message>
    <message>
      <source>Colour by</source>
      <translation>着色依据</translation>
    </message>
    <message>
      <source>Colours</source>
      <translation>颜色</translation>
    </message>
    <message>
      <source>Column "{column}" holds "{value}" on line {line}, where a number is needed.</source>
      <translation>“{column}”列第 {line} 行的值为“{value}”，但此处需要数字。</translation>
    </message>
    <message>
      <source>Column "{column}" holds "{value}" on line {line}, which is not a list like the others.</source>
      <translation>“{column}”列第 {line} 行的值为“{value}”，不像其他行那样是列表。</translation>
    </message>
    <message>
      <source>Column "{column}" holds answers to be written, but the settings take this file for one with labels.</source>
      <translation>“{column}”列是要模型写出的回答，但当前设置将此文件视为带标签的文件。</translation>
    </message>
    <message>
      <source>Column "{column}" holds entities, or a tag for each word, and not a label for each text.</source>
      <translation>“{column}”列包含的是实体或逐词标记，而不是每条文本的标签。</translation>
    </message>
    <message>
      <source>Column "{column}" holds entities. They are not used, since the texts also have labels.</source>
      <translation>“{column}”列包含实体。由于文本也有标签，这些实体不会被使用。</translation>
    </message>
    <message>
      <source>Column "{column}" holds lists of texts, where a pair needs one answer.</source>
      <translation>列“{column}”中是文本列表，而每对数据需要的是单个回答。</translation>
    </message>
    <message>
      <source>Column "{column}" holds lists of texts. Each list is read as one answer, with its brackets and quotes.</source>
      <translation>列“{column}”中是文本列表。每个列表会连同括号和引号被读作一个回答。</translation>
    </message>
    <message>
      <source>Column "{column}" holds {value} on line {line}. Multi-label targets must lie between 0 and 1.</source>
      <translation>“{column}”列第 {line} 行的值为 {value}。多标签目标值必须介于 0 和 1 之间。</translation>
    </message>
    <message>
      <source>Column "{column}" is chosen twice.</source>
      <translation>“{column}”列被选了两次。</translation>
    </message>
    <message>
      <source>Column "{column}" is empty, so there are no texts.</source>
      <translation>“{column}”列为空，因此没有文本。</translation>
    </message>
    <message>
      <source>Column "{column}" is taken for labels, so the model becomes a classifier and learns to write nothing.</source>
      <translation>“{column}”列被视为标签，因此模型会成为分类器，不会学习生成文本。</translation>
    </message>
    <message>
      <source>Column "{column}" shows that this file is for {task}. Fettle does not train that.</source>
      <translation>“{column}”列表明此文件用于{task}。Fettle 不支持这类训练。</translation>
    </message>
    <message>
      <source>Comma</source>
      <translation>逗号</translation>
    </message>
    <message>
      <source>Command line</source>
      <translation>命令行</translation>
    </message>
    <message>
      <source>Commonest label</source>
      <translation>最常见标签</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>Compare it with the example in the config reference.</source>
      <translation>请对照配置参考中的示例。</translation>
    </message>
    <message>
      <source>Compare those rows in the inspector. A phrase can rightly be both.</source>
      <translation>请在检查器中比较这些行。同一短语的两种标法可能都正确。</translation>
    </message>
    <message>
      <source>Comparing…</source>
      <translation>正在比较…</translation>
    </message>
    <message>
      <source>Completed</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>置信度</translation>
    </message>
    <message>
      <source>Confidence %1 %</source>
      <translation>置信度 %1%</translation>
    </message>
    <message>
      <source>Confident guesses</source>
      <translation>高置信度预测</translation>
    </message>
    <message>
      <source>Config</source>
      <translation>配置</translation>
    </message>
    <message>
      <source>Confusions</source>
      <translation>混淆矩阵</translation>
    </message>
    <message>
      <source>Connected. Checks, audits and runs happen on %1, so your data is sent there.</source>
      <translation>已连接。检查、审查和运行都在 %1 上进行，因此您的数据会发送到那里。</translation>
    </message>
    <message>
      <source>Connecting to %1…</source>
      <translation>正在连接 %1…</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>正在连接…</translation>
    </message>
    <message>
      <source>Constant</source>
      <translation>恒定</translation>
    </message>
    <message>
      <source>Container image</source>
      <translation>容器镜像</translation>
    </message>
    <message>
      <source>Continue from this model</source>
      <translation>从此模型继续</translation>
    </message>
    <message>
      <source>Continue or kill that "fettle" process. "fettle resume" goes on from the last checkpoint.</source>
      <translation>请继续或终止该“fettle”进程。“fettle resume”可从上一个检查点继续。</translation>
    </message>
    <message>
      <source>Convert</source>
      <translation>转换</translation>
    </message>
    <message>
      <source>Convert a chat or language model with --to gguf. "fettle serve" runs any model.</source>
      <translation>对话模型或语言模型请用 --to gguf 转换。“fettle serve”可运行任何模型。</translation>
    </message>
    <message>
      <source>Convert an encoder to ONNX. "fettle serve" runs a model of any task as it is.</source>
      <translation>编码器请转换为 ONNX。“fettle serve”可直接运行任何任务的模型。</translation>
    </message>
    <message>
      <source>Convert to %1</source>
      <translation>转换为 %1</translation>
    </message>
    <message>
      <source>Convert {run} to {format}</source>
      <translation>将 {run} 转换为 {format}</translation>
    </message>
    <message>
      <source>Convert…</source>
      <translation>转换…</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy the folder's path</source>
      <translation>复制文件夹路径</translation>
    </message>
    <message>
      <source>Copy this cell</source>
      <translation>复制此单元格</translation>
    </message>
    <message>
      <source>Correct it, or remove it.</source>
      <translation>请更正或移除该文件。</translation>
    </message>
    <message>
      <source>Correct the file, or mark their entities in the inspector.</source>
      <translation>请更正文件，或在检查器中标出这些行的实体。</translation>
    </message>
    <message>
      <source>Correct the variable, or unset it.</source>
      <translation>请更正或取消该变量。</translation>
    </message>
    <message>
      <source>Correct {count|this entity|these # entities}, or add training rows with that type.</source>
      <translation>请更正这 {count} 个实体，或添加含该类型的训练行。</translation>
    </message>
    <message>
      <source>Correct {count|this row|these # rows}, or add to that file: its first name stands for 0.</source>
      <translation>请更正这 {count} 行，或补充该文件：其中第一个名称对应 0。</translation>
    </message>
    <message>
      <source>Correct {count|this row|these # rows}, or add training rows with their labels.</source>
      <translation>请更正这 {count} 行，或添加带有这些标签的训练行。</translation>
    </message>
    <message>
      <source>Correct {count|this row|these # rows}, or leave {count|it|them} out.</source>
      <translation>请更正这 {count} 行，或将其略去。</translation>
    </message>
    <message>
      <source>Correct {count|this row|these # rows}, or set data.task if the labels are names.</source>
      <translation>请更正这 {count} 行；如果标签是名称，请设置 data.task。</translation>
    </message>
    <message>
      <source>Correct {count|this row|these # rows}, or set data.task to multi_label.</source>
      <translation>请更正这 {count} 行，或将 data.task 设为 multi_label。</translation>
    </message>
    <message>
      <source>Correct {count|this row|these # rows}.</source>
      <translation>请更正这 {count} 行。</translation>
    </message>
    <message>
      <source>Cosine</source>
      <translation>余弦</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>计数</translation>
    </message>
    <message>
      <source>Cross-validate</source>
      <translation>交叉验证</translation>
    </message>
    <message>
      <source>Cross-validate again, into a new folder.</source>
      <translation>请在新文件夹中重新进行交叉验证。</translation>
    </message>
    <message>
      <source>Cross-validate, which scores every labelled row once (fettle cross-validate), or score a larger file.</source>
      <translation>请进行交叉验证（fettle cross-validate），它会对每个带标签的行评分一次；或对更大的文件评分。</translation>
    </message>
    <message>
      <source>Cross-validation cuts the training file into folds, and leaves {path} out.</source>
      <translation>交叉验证会将训练文件分成若干折，不使用 {path}。</translation>
    </message>
    <message>
      <source>Cross-validation on %1</source>
      <translation>对 %1 交叉验证</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>剪切</translation>
    </message>
    <message>
      <source>Cut off after %1 tokens</source>
      <translation>在 %1 个词元后截断</translation>
    </message>
    <message>
      <source>Cut short</source>
      <translation>被截断</translation>
    </message>
    <message>
      <source>Cut texts</source>
      <translation>文本截断</translation>
    </message>
    <message>
      <source>Cut them in your own code: keep a quarter of the tokens from the start, and the rest from the end.</source>
      <translation>请在自己的代码中截断：四分之一的词元取自开头，其余取自结尾。</translation>
    </message>
    <message>
      <source>Cut-off</source>
      <translation>置信门槛</translation>
    </message>
    <message>
      <source>DPO beta</source>
      <translation>DPO beta</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>Date in the template</source>
      <translation>模板中的日期</translation>
    </message>
    <message>
      <source>Date order</source>
      <translation>日期顺序</translation>
    </message>
    <message>
      <source>Dates such as "{cell}" in the column {column} can be read in more than one way, and that changes which rows are the latest.</source>
      <translation>{column} 列中“{cell}”这样的日期有多种读法，这会影响哪些行是最新的。</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>日在前</translation>
    </message>
    <message>
      <source>Decide on one label for each of those texts.</source>
      <translation>请为每条此类文本确定一个标签。</translation>
    </message>
    <message>
      <source>Decides the order of the rows, a new head's weights, dropout, and by default the split.</source>
      <translation>决定行的顺序、新分类头的权重和 dropout，默认也决定数据划分。</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <translation>小数点符号</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>默认</translation>
    </message>
    <message>
      <source>Default: %1</source>
      <translation>默认：%1</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete the columns that are not needed and any stray cells far to the right, or save it as CSV.</source>
      <translation>请删除不需要的列和右侧远处的零散单元格，或另存为 CSV。</translation>
    </message>
    <message>
      <source>Delete the set-up “%1”?</source>
      <translation>要删除方案“%1”吗？</translation>
    </message>
    <message>
      <source>Delete there too</source>
      <translation>同时在主机上删除</translation>
    </message>
    <message>
      <source>Delete {name} on {host}</source>
      <translation>删除 {host} 上的 {name}</translation>
    </message>
    <message>
      <source>Devices</source>
      <translation>设备</translation>
    </message>
    <message>
      <source>Dialogue</source>
      <translation>对话</translation>
    </message>
    <message>
      <source>Dialogues</source>
      <translation>对话</translation>
    </message>
    <message>
      <source>Dialogues or instructions</source>
      <translation>对话或指令</translation>
    </message>
    <message>
      <source>Did you mean "{nearest}"?</source>
      <translation>是否想用“{nearest}”？</translation>
    </message>
    <message>
      <source>Difference, 95 % interval</source>
      <translation>差值，95% 区间</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Divide them by a round number, or take their logarithm, so that they lie a few units apart.</source>
      <translation>请将它们除以一个整数或取对数，使彼此只相差几个单位。</translation>
    </message>
    <message>
      <source>Do not apply it again.</source>
      <translation>请勿再次应用。</translation>
    </message>
    <message>
      <source>Does not fit in memory</source>
      <translation>内存不足</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>Double-click a row to open its run.</source>
      <translation>双击某行可打开对应的运行。</translation>
    </message>
    <message>
      <source>Doubled</source>
      <translation>双写</translation>
    </message>
    <message>
      <source>Doubt</source>
      <translation>可疑度</translation>
    </message>
    <message>
      <source>Doubt below 70 %</source>
      <translation>可疑度低于 70%</translation>
    </message>
    <message>
      <source>Doubt from 70 %</source>
      <translation>可疑度 70% 及以上</translation>
    </message>
    <message>
      <source>Doubt from 90 %</source>
      <translation>可疑度 90% 及以上</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>下载</translation>
    </message>
    <message>
      <source>Download a model, audit your labels or label a file, and it is listed here.</source>
      <translation>下载模型、审查标签或标注文件时，作业会列在这里。</translation>
    </message>
    <message>
      <source>Download or copy it again.</source>
      <translation>请重新下载或复制。</translation>
    </message>
    <message>
      <source>Download or copy the model again.</source>
      <translation>请重新下载或复制模型。</translation>
    </message>
    <message>
      <source>Download the model</source>
      <translation>下载模型</translation>
    </message>
    <message>
      <source>Download {model}</source>
      <translation>下载 {model}</translation>
    </message>
    <message>
      <source>Downloading "{name}" takes {needed} more, and the disk of {path} has {free} free.</source>
      <translation>下载“{name}”还需要 {needed}，而 {path} 所在磁盘的可用空间为 {free}。</translation>
    </message>
    <message>
      <source>Downloading %1: %2 of %3</source>
      <translation>正在下载 %1：%2 / %3</translation>
    </message>
    <message>
      <source>Downloading %1…</source>
      <translation>正在下载 %1…</translation>
    </message>
    <message>
      <source>Downloads, audits and predictions go on whatever page is open.</source>
      <translation>无论打开哪个页面，下载、审查和预测都会继续。</translation>
    </message>
    <message>
      <source>Draws a new order of the rows for each epoch. Off keeps the file's order.</source>
      <translation>每轮重新打乱行的顺序。关闭则保持文件中的顺序。</translation>
    </message>
    <message>
      <source>Draws the held-out fraction, and the sample of data.max_rows. Automatic: training.seed. The runs of a sweep share one.</source>
      <translation>用于抽取留出部分和 data.max_rows 的样本。自动：training.seed。同一参数扫描中的运行共用一个种子。</translation>
    </message>
    <message>
      <source>Drop</source>
      <translation>丢弃</translation>
    </message>
    <message>
      <source>Drop a file here</source>
      <translation>将文件拖放到此处</translation>
    </message>
    <message>
      <source>Drop them if they are copies, such as forwarded or automatic messages.</source>
      <translation>如果是转发或自动消息等副本，请将其丢弃。</translation>
    </message>
    <message>
      <source>Drop them, unless they should count more than once.</source>
      <translation>除非需要重复计入，否则请将其丢弃。</translation>
    </message>
    <message>
      <source>Dropout</source>
      <translation>Dropout</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>用时</translation>
    </message>
    <message>
      <source>Each GPU gets one worker. GPUs and CPU workers cannot be mixed.</source>
      <translation>每个 GPU 对应一个工作进程。GPU 与 CPU 工作进程不能混用。</translation>
    </message>
    <message>
      <source>Each combination becomes a run that waits for a free device, also with the window closed.</source>
      <translation>每种组合成为一次运行，排队等待空闲设备，关闭窗口后也会继续。</translation>
    </message>
    <message>
      <source>Each fills in a model and settings for a file of your own.</source>
      <translation>每个模板都会为您自己的文件填好模型和设置。</translation>
    </message>
    <message>
      <source>Each layer learns at this multiple of the rate of the one above it. The head gets the full rate.</source>
      <translation>每层的学习率为其上一层的此倍数。分类头使用完整学习率。</translation>
    </message>
    <message>
      <source>Each opens a small example, which you can train on a laptop.</source>
      <translation>每一项都会打开一个可在笔记本电脑上训练的小示例。</translation>
    </message>
    <message>
      <source>Each row holds a single turn, so the model learns to tell the roles apart and not to answer.</source>
      <translation>每行只有一条发言，因此模型学到的是区分角色，而不是回答。</translation>
    </message>
    <message>
      <source>Each run is set against the first. A bar that crosses the line could be chance.</source>
      <translation>每次运行都与第一次比较。横条跨过竖线时，差异可能是偶然。</translation>
    </message>
    <message>
      <source>Each word is left out in turn. The stronger its mark, the more that changes the prediction.</source>
      <translation>依次去掉每个词。标记越深，去掉它对预测的影响越大。</translation>
    </message>
    <message>
      <source>Edited labels</source>
      <translation>已修改的标签</translation>
    </message>
    <message>
      <source>Edits before the split</source>
      <translation>划分前的修改</translation>
    </message>
    <message>
      <source>Embeddings</source>
      <translation>嵌入</translation>
    </message>
    <message>
      <source>Empty</source>
      <translation>空</translation>
    </message>
    <message>
      <source>Empty the queue</source>
      <translation>清空队列</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>Ended early</source>
      <translation>提前结束</translation>
    </message>
    <message>
      <source>Ends the run after this many evaluations in a row without a better one.</source>
      <translation>连续这么多次评估没有改善后结束运行。</translation>
    </message>
    <message>
      <source>English</source>
      <translation>英语</translation>
    </message>
    <message>
      <source>Enlarge /dev/shm (with Docker, --shm-size=1g), or set NCCL_SHM_DISABLE=1.</source>
      <translation>请增大 /dev/shm（Docker 中用 --shm-size=1g），或设置 NCCL_SHM_DISABLE=1。</translation>
    </message>
    <message>
      <source>Entities</source>
      <translation>实体</translation>
    </message>
    <message>
      <source>Entities are found by an encoder, which sees the words on both sides, and {family} is a decoder.</source>
      <translation>识别实体需要能看到两侧词语的编码器，而 {family} 是解码器。</translation>
    </message>
    <message>
      <source>Entities to train on + entities to validate with</source>
      <translation>训练实体数 + 验证实体数</translation>
    </message>
    <message>
      <source>Entities: %1</source>
      <translation>实体：%1</translation>
    </message>
    <message>
      <source>Entity</source>
      <translation>实体</translation>
    </message>
    <message>
      <source>Entity type</source>
      <translation>实体类型</translation>
    </message>
    <message>
      <source>Epochs</source>
      <translation>轮数</translation>
    </message>
    <message>
      <source>Equal</source>
      <translation>相等</translation>
    </message>
    <message>
      <source>Estimated accuracy</source>
      <translation>估计准确率</translation>
    </message>
    <message>
      <source>Estimated time</source>
      <translation>预计用时</translation>
    </message>
    <message>
      <source>Evaluate every</source>
      <translation>评估间隔</translation>
    </message>
    <message>
      <source>Evaluation</source>
      <translation>评估</translation>
    </message>
    <message>
      <source>Every column stays as it is, and the model's answers are added after them.</source>
      <translation>所有列保持不变，模型的回答添加在其后。</translation>
    </message>
    <message>
      <source>Every device holds everything. The fastest, if it fits.</source>
      <translation>每台设备保存全部内容。内存够用时最快。</translation>
    </message>
    <message>
      <source>Every layer is frozen, so none gets a LoRA adapter, and this task has no new head to train.</source>
      <translation>所有层都已冻结，因此没有层会加上 LoRA 适配器，而此任务也没有新的输出头可训练。</translation>
    </message>
    <message>
      <source>Every text has a label. To label more, choose a file of unlabelled texts on the Data page.</source>
      <translation>所有文本都已有标签。若要标注更多，请在“数据”页选择无标签文本的文件。</translation>
    </message>
    <message>
      <source>Every training pair is a right one, so a reranker has nothing to tell apart.</source>
      <translation>所有训练对都是正例，重排序模型没有可区分的内容。</translation>
    </message>
    <message>
      <source>Every training row has the label "{label}", so there is nothing to learn.</source>
      <translation>所有训练行的标签都是“{label}”，没有可学习的内容。</translation>
    </message>
    <message>
      <source>Exact match</source>
      <translation>完全匹配</translation>
    </message>
    <message>
      <source>Exact match %1 (%2 – %3) on %4 rows</source>
      <translation>完全匹配 %1（%2 – %3），共 %4 行</translation>
    </message>
    <message>
      <source>Examples per optimizer step, over all workers. An epoch's short last batch is kept. Automatic: 32, 16 for entities, or 8 for chat and plain text.</source>
      <translation>所有工作进程合计的每步样本数。每轮最后不足一批的样本也会保留。自动：32，实体为 16，对话和纯文本为 8。</translation>
    </message>
    <message>
      <source>Expect other answers than transformers gives with those settings.</source>
      <translation>回答可能与 transformers 在这些设置下给出的不同。</translation>
    </message>
    <message>
      <source>Expect slightly different results.</source>
      <translation>结果可能略有不同。</translation>
    </message>
    <message>
      <source>FETTLE_LIBTORCH is "{name}", and this Fettle has workers only for {names}.</source>
      <translation>FETTLE_LIBTORCH 为“{name}”，而此 Fettle 只有适用于 {names} 的工作进程。</translation>
    </message>
    <message>
      <source>FETTLE_REMOTE names another program on {host} than the one that was installed.</source>
      <translation>FETTLE_REMOTE 指定的 {host} 上的程序不是所安装的那个。</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>Fetch LibTorch</source>
      <translation>下载 LibTorch</translation>
    </message>
    <message>
      <source>Fetch LibTorch there</source>
      <translation>在主机上下载 LibTorch</translation>
    </message>
    <message>
      <source>Fetch a model from {host}</source>
      <translation>从 {host} 取回模型</translation>
    </message>
    <message>
      <source>Fetch it to convert it, serve it or upload it from this machine.</source>
      <translation>取回后即可在本机转换、部署或上传。</translation>
    </message>
    <message>
      <source>Fetch it, which takes {download} GB, or choose another machine on the Devices page.</source>
      <translation>请下载（{download} GB），或在“设备”页面选择其他机器。</translation>
    </message>
    <message>
      <source>Fetch the model</source>
      <translation>取回模型</translation>
    </message>
    <message>
      <source>Fetch the model (%1)</source>
      <translation>取回模型（%1）</translation>
    </message>
    <message>
      <source>Fetch the model on the run's page.</source>
      <translation>请在该运行的页面上取回模型。</translation>
    </message>
    <message>
      <source>Fettle cannot suggest labels for this data</source>
      <translation>Fettle 无法为此数据推荐标签</translation>
    </message>
    <message>
      <source>Fettle checks that the converted model answers as this one does.</source>
      <translation>Fettle 会检查转换后的模型是否与此模型回答一致。</translation>
    </message>
    <message>
      <source>Fettle could not be installed on {host}: {reason}</source>
      <translation>无法在 {host} 上安装 Fettle：{reason}</translation>
    </message>
    <message>
      <source>Fettle does not start on {host}: {reason}</source>
      <translation>Fettle 无法在 {host} 上启动：{reason}</translation>
    </message>
    <message>
      <source>Fettle is installed on {host}, but LibTorch could not be fetched there. See {log} on the host.</source>
      <translation>Fettle 已安装到 {host}，但无法在那里下载 LibTorch。请查看主机上的 {log}。</translation>
    </message>
    <message>
      <source>Fettle trains on text alone. Remove those parts, or turn on data.skip_ragged to leave those rows out.</source>
      <translation>Fettle 只用文本训练。请移除这些部分，或开启 data.skip_ragged 以略去这些行。</translation>
    </message>
    <message>
      <source>Fettle tunes its own communication, loss scaling and logging, and always saves the whole model.</source>
      <translation>Fettle 自行调整通信、损失缩放和日志，并始终保存完整模型。</translation>
    </message>
    <message>
      <source>Fettle was not found on {host}.</source>
      <translation>在 {host} 上未找到 Fettle。</translation>
    </message>
    <message>
      <source>Fettle writes GGUF only for models that write text, and this {family} model is for the task {task}.</source>
      <translation>Fettle 只为生成文本的模型写出 GGUF，而此 {family} 模型用于 {task} 任务。</translation>
    </message>
    <message>
      <source>Fettle's programs must stay in one folder. Build or install them again.</source>
      <translation>Fettle 的各个程序必须位于同一文件夹。请重新构建或安装。</translation>
    </message>
    <message>
      <source>Few rows per label</source>
      <translation>每个标签的行数少</translation>
    </message>
    <message>
      <source>File</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>File with labels or answers</source>
      <translation>带标签或回答的文件</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Fill in the group of rows that belong together.</source>
      <translation>请为属于同一组的行填写分组。</translation>
    </message>
    <message>
      <source>Fill in those passages, or remove them.</source>
      <translation>请补全或删除这些段落。</translation>
    </message>
    <message>
      <source>Filter by name, model, data or any value</source>
      <translation>按名称、模型、数据或任意值筛选</translation>
    </message>
    <message>
      <source>Filter the runs</source>
      <translation>筛选运行</translation>
    </message>
    <message>
      <source>Find an action or option…</source>
      <translation>查找操作或选项…</translation>
    </message>
    <message>
      <source>Find names, places and other entities</source>
      <translation>识别人名、地名等实体</translation>
    </message>
    <message>
      <source>Find on this page</source>
      <translation>在此页中查找</translation>
    </message>
    <message>
      <source>Find similar</source>
      <translation>查找相似项</translation>
    </message>
    <message>
      <source>Find the best settings</source>
      <translation>寻找最佳设置</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>检查结果</translation>
    </message>
    <message>
      <source>Fine-tunes transformer models on your own text.</source>
      <translation>用您自己的文本微调 Transformer 模型。</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>First result</source>
      <translation>首个结果</translation>
    </message>
    <message>
      <source>First results</source>
      <translation>靠前的结果</translation>
    </message>
    <message>
      <source>First token</source>
      <translation>首个词元</translation>
    </message>
    <message>
      <source>Fits</source>
      <translation>可容纳</translation>
    </message>
    <message>
      <source>Fits %1</source>
      <translation>%1 可容纳</translation>
    </message>
    <message>
      <source>Fold %1</source>
      <translation>第 %1 折</translation>
    </message>
    <message>
      <source>Folds</source>
      <translation>折数</translation>
    </message>
    <message>
      <source>For</source>
      <translation>用于</translation>
    </message>
    <message>
      <source>For ONNX Runtime and Optimum</source>
      <translation>用于 ONNX Runtime 和 Optimum</translation>
    </message>
    <message>
      <source>For a cased model, set "do_lower_case" to false in tokenizer_config.json, in the model's folder.</source>
      <translation>若模型区分大小写，请在模型文件夹的 tokenizer_config.json 中将“do_lower_case”设为 false。</translation>
    </message>
    <message>
      <source>For a sentence model, set training.recipe to head_first, or run once with the Hub in reach. For any other model, set it to plain.</source>
      <translation>若是句向量模型，请将 training.recipe 设为 head_first，或在能访问 Hub 时运行一次。其他模型请设为 plain。</translation>
    </message>
    <message>
      <source>For a single table, write CSV, Parquet or JSON Lines.</source>
      <translation>若要得到单个表格，请写为 CSV、Parquet 或 JSON Lines。</translation>
    </message>
    <message>
      <source>For llama.cpp and Ollama</source>
      <translation>用于 llama.cpp 和 Ollama</translation>
    </message>
    <message>
      <source>For longer texts, run the model with "fettle serve".</source>
      <translation>若要处理更长的文本，请用“fettle serve”运行模型。</translation>
    </message>
    <message>
      <source>For search, add --role query or --role passage.</source>
      <translation>用于搜索时，请加上 --role query 或 --role passage。</translation>
    </message>
    <message>
      <source>For the full check, put llama.cpp's llama-server on the PATH, or name it in FETTLE_LLAMA_SERVER.</source>
      <translation>若要完整检查，请将 llama.cpp 的 llama-server 放入 PATH，或在 FETTLE_LLAMA_SERVER 中指定。</translation>
    </message>
    <message>
      <source>For the whole check, install onnxruntime with pip in a virtual environment, and name that environment's python in FETTLE_ONNX_PYTHON.</source>
      <translation>若要完整检查，请在虚拟环境中用 pip 安装 onnxruntime，并在 FETTLE_ONNX_PYTHON 中指定该环境的 python。</translation>
    </message>
    <message>
      <source>Free some of the card's memory, or make the buffers smaller with NCCL_MAX_NCHANNELS=2 and NCCL_BUFFSIZE=1048576.</source>
      <translation>请释放部分显存，或用 NCCL_MAX_NCHANNELS=2 和 NCCL_BUFFSIZE=1048576 缩小缓冲区。</translation>
    </message>
    <message>
      <source>Free some space there, or point XDG_DATA_HOME there to a larger disk. Then try again.</source>
      <translation>请在主机上释放一些空间，或将其 XDG_DATA_HOME 指向更大的磁盘，然后重试。</translation>
    </message>
    <message>
      <source>Free some space, and resume the run.</source>
      <translation>请释放空间后恢复运行。</translation>
    </message>
    <message>
      <source>Free some space, or give a folder on another disk with --out.</source>
      <translation>请释放一些空间，或用 --out 指定其他磁盘上的文件夹。</translation>
    </message>
    <message>
      <source>Free some space, or keep fewer checkpoints.</source>
      <translation>请释放空间，或减少保留的检查点。</translation>
    </message>
    <message>
      <source>Free some space, or put the run on another disk.</source>
      <translation>请释放空间，或将运行放到其他磁盘。</translation>
    </message>
    <message>
      <source>Free some space, or set HF_HOME to a folder on another disk.</source>
      <translation>请释放空间，或将 HF_HOME 设为其他磁盘上的文件夹。</translation>
    </message>
    <message>
      <source>Free some space, then try again. Earlier checkpoints are intact, so a run can be resumed.</source>
      <translation>请释放空间后重试。之前的检查点完好，运行可以恢复。</translation>
    </message>
    <message>
      <source>Free the device, add devices, lower model.max_length, or choose LoRA or a smaller model.</source>
      <translation>请释放设备、增加设备、降低 model.max_length，或选择 LoRA 或更小的模型。</translation>
    </message>
    <message>
      <source>Freeze at most {layers}, which trains the head alone.</source>
      <translation>最多冻结 {layers} 层，此时只训练分类头。</translation>
    </message>
    <message>
      <source>Freeze fewer layers.</source>
      <translation>请减少冻结的层数。</translation>
    </message>
    <message>
      <source>From a confidence of %1 up, the model answers %2 of the rows.
Of those %3, %4 are right (%5).</source>
      <translation>置信度不低于 %1 时，模型回答 %2 的行。
这 %3 行中有 %4 正确（%5）。</translation>
    </message>
    <message>
      <source>From the results</source>
      <translation>来自运行结果</translation>
    </message>
    <message>
      <source>Frozen layers</source>
      <translation>冻结层数</translation>
    </message>
    <message>
      <source>Full</source>
      <translation>全量</translation>
    </message>
    <message>
      <source>Full precision. The slowest on a GPU, and the right one on a CPU.</source>
      <translation>全精度。在 GPU 上最慢，在 CPU 上最合适。</translation>
    </message>
    <message>
      <source>GB per GPU</source>
      <translation>单卡显存 GB</translation>
    </message>
    <message>
      <source>GGUF cannot hold this model's tokenizer, because Fettle knows of none in llama.cpp that works alike: {detail}.</source>
      <translation>GGUF 无法保存此模型的分词器，因为据 Fettle 所知，llama.cpp 中没有行为相同的分词器：{detail}。</translation>
    </message>
    <message>
      <source>GGUF cannot hold this {family} model, because llama.cpp would not follow its {setting}.</source>
      <translation>GGUF 无法保存此 {family} 模型，因为 llama.cpp 不会遵循其 {setting}。</translation>
    </message>
    <message>
      <source>GGUF, 8 bits</source>
      <translation>GGUF，8 位</translation>
    </message>
    <message>
      <source>GPUs</source>
      <translation>GPU 数</translation>
    </message>
    <message>
      <source>GPUs per machine</source>
      <translation>每台机器的 GPU 数</translation>
    </message>
    <message>
      <source>Generates an answer for each row, and sets it against the row's own.</source>
      <translation>为每行生成回答，并与该行自带的回答对比。</translation>
    </message>
    <message>
      <source>Get them with "fettle evaluate --generate", or set training.answered_rows to 0.</source>
      <translation>请用“fettle evaluate --generate”生成，或将 training.answered_rows 设为 0。</translation>
    </message>
    <message>
      <source>Git LFS pointer</source>
      <translation>Git LFS 指针</translation>
    </message>
    <message>
      <source>Give --out another name.</source>
      <translation>请为 --out 指定其他名称。</translation>
    </message>
    <message>
      <source>Give 127.0.0.1 for this machine alone, 0.0.0.0 for all its networks, or its address in one.</source>
      <translation>仅限本机请用 127.0.0.1，面向其所有网络请用 0.0.0.0，也可指定本机在某个网络中的地址。</translation>
    </message>
    <message>
      <source>Give a JSON string, a list of messages, or an object like a row of a training file, on one line.</source>
      <translation>请在一行内给出 JSON 字符串、消息列表，或与训练文件的行格式相同的对象。</translation>
    </message>
    <message>
      <source>Give a card's real memory with "fettle hosts add {host} --gpu-memory GB".</source>
      <translation>请用“fettle hosts add {host} --gpu-memory GB”指定单张显卡的实际显存。</translation>
    </message>
    <message>
      <source>Give a chat model and dialogues with their answers, or leave out --generate.</source>
      <translation>请提供对话模型和带回答的对话，或去掉 --generate。</translation>
    </message>
    <message>
      <source>Give a chat or language model, or leave out the options for generating. A classifier needs a file.</source>
      <translation>请提供对话模型或语言模型，或去掉生成选项。分类器需要一个文件。</translation>
    </message>
    <message>
      <source>Give a copy of the earlier model as model.name. To measure against the changed model, give that one.</source>
      <translation>请将先前模型的副本指定为 model.name。如要以更改后的模型为基准，请指定该模型。</translation>
    </message>
    <message>
      <source>Give a file that ends in .html.</source>
      <translation>请指定以 .html 结尾的文件。</translation>
    </message>
    <message>
      <source>Give a file that is not the input and ends in .csv or .jsonl; for entities also .conll, and for predictions also .parquet or .xlsx.</source>
      <translation>请指定输入文件以外、以 .csv 或 .jsonl 结尾的文件；实体还可用 .conll，预测结果还可用 .parquet 或 .xlsx。</translation>
    </message>
    <message>
      <source>Give a file that is not the input and ends in .csv.</source>
      <translation>请指定输入文件以外、以 .csv 结尾的文件。</translation>
    </message>
    <message>
      <source>Give a file with a label for each text, or with dialogues. If a column of this file is a label, set data.label to it.</source>
      <translation>请提供每条文本都有标签的文件，或包含对话的文件。如果此文件的某列就是标签，请将 data.label 设为该列。</translation>
    </message>
    <message>
      <source>Give a file with texts, or name their column with --text.</source>
      <translation>请提供含有文本的文件，或用 --text 指定文本所在的列。</translation>
    </message>
    <message>
      <source>Give a file, or a folder that holds one folder of text files for each class.</source>
      <translation>请指定一个文件，或一个文件夹，其中每个类别各有一个存放文本文件的子文件夹。</translation>
    </message>
    <message>
      <source>Give a file, or a folder that holds one folder of text files for each class. For plain text, set data.task to language_modeling.</source>
      <translation>请指定一个文件，或一个文件夹，其中每个类别各有一个存放文本文件的子文件夹。若是纯文本，请将 data.task 设为 language_modeling。</translation>
    </message>
    <message>
      <source>Give a finished run or a fine-tuned model. Resume a run that has stopped, and train a base model first. To have a base model embed texts, set data.task to embedding.</source>
      <translation>请指定已完成的运行或微调过的模型。已停止的运行请先恢复，基础模型请先训练。若要用基础模型嵌入文本，请将 data.task 设为 embedding。</translation>
    </message>
    <message>
      <source>Give a finished run, a model's folder, or a folder that "fettle convert" has written.</source>
      <translation>请指定已完成的运行、模型文件夹，或“fettle convert”写出的文件夹。</translation>
    </message>
    <message>
      <source>Give a name that ssh takes, such as gpu1 or me@gpu1. A port or a jump host goes in ~/.ssh/config.</source>
      <translation>请提供 ssh 接受的名称，例如 gpu1 或 me@gpu1。端口或跳板机请写在 ~/.ssh/config 中。</translation>
    </message>
    <message>
      <source>Give a new or empty folder with --out.</source>
      <translation>请用 --out 指定新的或空的文件夹。</translation>
    </message>
    <message>
      <source>Give a passage as a text, or several as a JSON list of texts.</source>
      <translation>请以文本给出单个段落，或以 JSON 文本列表给出多个段落。</translation>
    </message>
    <message>
      <source>Give a template as model.chat_template that writes eos_token after each of the assistant's turns.</source>
      <translation>请用 model.chat_template 指定会在助手每次发言后写入 eos_token 的模板。</translation>
    </message>
    <message>
      <source>Give a template without it as model.chat_template.</source>
      <translation>请用 model.chat_template 指定不含该用法的模板。</translation>
    </message>
    <message>
      <source>Give a test file, which is searched whole, or raise data.validation_passages.</source>
      <translation>请指定测试文件（会完整搜索），或调高 data.validation_passages。</translation>
    </message>
    <message>
      <source>Give a text several labels</source>
      <translation>为文本打多个标签</translation>
    </message>
    <message>
      <source>Give another place for the output.</source>
      <translation>请另选输出位置。</translation>
    </message>
    <message>
      <source>Give both runs the same validation file, or the same data, fraction and data.split_seed.</source>
      <translation>请让两次运行使用相同的验证文件，或相同的数据、比例和 data.split_seed。</translation>
    </message>
    <message>
      <source>Give each label one name, on a line of its own or in a JSON list.</source>
      <translation>请为每个标签指定一个名称，每行一个或写成 JSON 列表。</translation>
    </message>
    <message>
      <source>Give each query at least one passage that answers it.</source>
      <translation>请为每个查询提供至少一个能回答它的段落。</translation>
    </message>
    <message>
      <source>Give each rejected answer a row of its own, with the same prompt and chosen answer. If the lists themselves are the answers, name both columns in data.label.</source>
      <translation>请让每个被拒回答单独占一行，并配上相同的提示词和选中回答。如果列表本身就是回答，请在 data.label 中指定这两列。</translation>
    </message>
    <message>
      <source>Give each text an id of its own.</source>
      <translation>请为每条文本指定唯一的 ID。</translation>
    </message>
    <message>
      <source>Give each word a tag.</source>
      <translation>请为每个词添加标记。</translation>
    </message>
    <message>
      <source>Give each word one tag, or mark their entities in the inspector.</source>
      <translation>请为每个词添加一个标记，或在检查器中标出这些行的实体。</translation>
    </message>
    <message>
      <source>Give every row a date such as 2025-03-31, check data.date_order, or choose another column.</source>
      <translation>请为每行填写形如 2025-03-31 的日期、检查 data.date_order，或选择其他列。</translation>
    </message>
    <message>
      <source>Give every row the same layout. To use only the rows of one layout, set data.text to its column.</source>
      <translation>请让所有行采用相同的结构。若只使用某一种结构的行，请将 data.text 设为对应的列。</translation>
    </message>
    <message>
      <source>Give it some text, or remove the row.</source>
      <translation>请填入文本，或移除该行。</translation>
    </message>
    <message>
      <source>Give more queries with passages of their own, or raise training.batch_size.</source>
      <translation>请提供更多带有各自段落的查询，或调高 training.batch_size。</translation>
    </message>
    <message>
      <source>Give more values, or a range, to try more.</source>
      <translation>若要多做试验，请给出更多取值或一个范围。</translation>
    </message>
    <message>
      <source>Give one label's threshold yourself, with --threshold LABEL=VALUE.</source>
      <translation>请用 --threshold LABEL=VALUE 自行指定某个标签的阈值。</translation>
    </message>
    <message>
      <source>Give one of its branches, tags or commits.</source>
      <translation>请指定它的某个分支、标签或提交。</translation>
    </message>
    <message>
      <source>Give one of them as model.chat_template.</source>
      <translation>请将其中之一指定为 model.chat_template。</translation>
    </message>
    <message>
      <source>Give one of those, such as "{nearest}", or length, or for a classifier cut.</source>
      <translation>请指定其中之一（如“{nearest}”）或 length；分类器还可用 cut。</translation>
    </message>
    <message>
      <source>Give one of: {metrics}.</source>
      <translation>请指定以下之一：{metrics}。</translation>
    </message>
    <message>
      <source>Give spans such as [[0, 3, "PER"]], lists of words and tags, or CoNLL. If one of these columns does hold them, set data.label to it. If the columns are wrong, set data.separator.</source>
      <translation>请提供形如 [[0, 3, "PER"]] 的片段、词和标记的列表，或 CoNLL。如果其中某列确实包含这些内容，请将 data.label 设为该列。如果分列有误，请设置 data.separator。</translation>
    </message>
    <message>
      <source>Give the folder that "fettle train --host" made.</source>
      <translation>请指定“fettle train --host”创建的文件夹。</translation>
    </message>
    <message>
      <source>Give the folder that "fettle train" made.</source>
      <translation>请指定“fettle train”创建的文件夹。</translation>
    </message>
    <message>
      <source>Give the folder that holds config.json, or a Hub name such as google-bert/bert-base-uncased.</source>
      <translation>请指定含有 config.json 的文件夹，或 Hub 名称，如 google-bert/bert-base-uncased。</translation>
    </message>
    <message>
      <source>Give the model that it was tuned from as model.name.</source>
      <translation>请将 model.name 指定为它微调前的模型。</translation>
    </message>
    <message>
      <source>Give the one to train on as data.train, and the held-out one as data.validation.</source>
      <translation>请将用于训练的部分指定为 data.train，留出的部分指定为 data.validation。</translation>
    </message>
    <message>
      <source>Give the pool the text columns of the training file.</source>
      <translation>请让文本池包含训练文件的文本列。</translation>
    </message>
    <message>
      <source>Give the run or the model that it was converted from.</source>
      <translation>请指定转换前的运行或模型。</translation>
    </message>
    <message>
      <source>Give the two files the same column names.</source>
      <translation>请让两个文件使用相同的列名。</translation>
    </message>
    <message>
      <source>Give training rows those labels too. Label edits never move a row between training and validation.</source>
      <translation>请也为训练行加上这些标签。标签修改不会使行在训练集和验证集之间移动。</translation>
    </message>
    <message>
      <source>Given</source>
      <translation>给定</translation>
    </message>
    <message>
      <source>Given labels go down, and predicted ones across.</source>
      <translation>纵向为给定标签，横向为预测标签。</translation>
    </message>
    <message>
      <source>Go by the intervals: each run's own scores are on its own rows and labels.</source>
      <translation>请以区间为准：每次运行自身的得分基于各自的行和标签。</translation>
    </message>
    <message>
      <source>Go on labelling, or train on the labels that there are.</source>
      <translation>请继续标注，或用现有标签训练。</translation>
    </message>
    <message>
      <source>Go on with the review</source>
      <translation>继续复核</translation>
    </message>
    <message>
      <source>Go to Data</source>
      <translation>前往“数据”</translation>
    </message>
    <message>
      <source>Go to Labels</source>
      <translation>前往“标签”</translation>
    </message>
    <message>
      <source>Good for</source>
      <translation>适用场景</translation>
    </message>
    <message>
      <source>Gradient clipping</source>
      <translation>梯度裁剪</translation>
    </message>
    <message>
      <source>Gradient norm</source>
      <translation>梯度范数</translation>
    </message>
    <message>
      <source>Gradients</source>
      <translation>梯度</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>分组</translation>
    </message>
    <message>
      <source>Group: %1</source>
      <translation>分组：%1</translation>
    </message>
    <message>
      <source>Grouped by</source>
      <translation>分组依据</translation>
    </message>
    <message>
      <source>Groups of rows</source>
      <translation>行的分组</translation>
    </message>
    <message>
      <source>Groups of rows cannot be scored by "{metric}".</source>
      <translation>无法按“{metric}”对各组行评分。</translation>
    </message>
    <message>
      <source>Guess: %1</source>
      <translation>预测：%1</translation>
    </message>
    <message>
      <source>Half of the queries have up to %1 tokens, and the longest has %2. Passages are not counted here; a finding says if any are cut.</source>
      <translation>一半的查询不超过 %1 个词元，最长的有 %2 个。此处不统计段落；如有段落被截断，检查结果会说明。</translation>
    </message>
    <message>
      <source>Half of the rows have up to %1 tokens, and the longest has %2. All fit within the limit of %3.</source>
      <translation>一半的行不超过 %1 个词元，最长的有 %2 个。所有行都在上限 %3 以内。</translation>
    </message>
    <message>
      <source>Half of the rows have up to %1 tokens, and the longest has %2. Long ones are split into pieces of at most %3.</source>
      <translation>一半的行不超过 %1 个词元，最长的有 %2 个。较长的行会切成不超过 %3 个词元的片段。</translation>
    </message>
    <message>
      <source>Half of the rows have up to %1 tokens, and the longest has %2. The limit of %3 cuts %4 of them and loses %5 % of all tokens.</source>
      <translation>一半的行不超过 %1 个词元，最长的有 %2 个。上限 %3 会截断其中 %4 行，丢失全部词元的 %5%。</translation>
    </message>
    <message>
      <source>Half the memory for activations and several times the speed, with no risk of overflow. It needs an Ampere card or newer.</source>
      <translation>激活值内存减半，速度提升数倍，且无溢出风险。需要 Ampere 或更新的显卡。</translation>
    </message>
    <message>
      <source>Half the work of BERT</source>
      <translation>计算量为 BERT 的一半</translation>
    </message>
    <message>
      <source>Hard negatives</source>
      <translation>难负例</translation>
    </message>
    <message>
      <source>Hardware changes how fast a run goes, not what it learns.</source>
      <translation>硬件只影响运行速度，不影响学习结果。</translation>
    </message>
    <message>
      <source>Have the model flag the other rows as unsure</source>
      <translation>让模型将其余行标为不确定</translation>
    </message>
    <message>
      <source>Head and tail</source>
      <translation>开头和结尾</translation>
    </message>
    <message>
      <source>Head fitted first</source>
      <translation>先拟合分类头</translation>
    </message>
    <message>
      <source>Header</source>
      <translation>表头</translation>
    </message>
    <message>
      <source>Held-out fold</source>
      <translation>留出的折</translation>
    </message>
    <message>
      <source>Help articles → a model that writes like them</source>
      <translation>帮助文章 → 文风相同的模型</translation>
    </message>
    <message>
      <source>Hold out a larger fraction, or add such rows to the validation file.</source>
      <translation>请留出更大的比例，或在验证文件中添加此类行。</translation>
    </message>
    <message>
      <source>Hold out whole customers or documents, or the latest rows, if the model is to meet new ones.</source>
      <translation>如果模型将面对新的客户、文档或时段，请按客户或文档整体留出，或留出最新的行。</translation>
    </message>
    <message>
      <source>How a classifier starts: with a random head (plain), or with one that is first fitted on the frozen model's vectors and the labels' names (head_first). Automatic: head_first for a sentence model and few rows with one label each, unless the rate, the length of the run, class weights, frozen layers or LoRA are set.</source>
      <translation>分类器的起始方式：使用随机分类头（plain），或先用冻结模型的向量和标签名称拟合分类头（head_first）。自动：句向量模型且行数较少、每行一个标签时用 head_first，除非设置了学习率、运行长度、类别权重、冻结层数或 LoRA。</translation>
    </message>
    <message>
      <source>How a date such as 03/04/25 is read. Automatic: the only order that fits the whole column.</source>
      <translation>03/04/25 这类日期的读法。自动：唯一适合整列的顺序。</translation>
    </message>
    <message>
      <source>How a quote is written inside quotes; with none, quotes are ordinary text; with single, cells are quoted with apostrophes.</source>
      <translation>引号内的引号如何书写；取 none 时，引号是普通文本；取 single 时，单元格用单引号括起。</translation>
    </message>
    <message>
      <source>How an embedding model makes one vector of a text's tokens. Automatic: as the model's files say, else the mean, or a decoder's last token.</source>
      <translation>嵌入模型如何将文本的各词元汇成一个向量。自动：依照模型文件，否则取平均值，解码器则取最后一个词元。</translation>
    </message>
    <message>
      <source>How long the learning rate rises from 0: below 1 a fraction of the run, else a number of steps.</source>
      <translation>学习率从 0 上升的时长：小于 1 表示占运行的比例，否则为步数。</translation>
    </message>
    <message>
      <source>How many fixed prompts a chat or language model answers before the first step and at each evaluation. 0 for none.</source>
      <translation>对话模型或语言模型在第一步之前及每次评估时回答的固定提示词数量。0 表示不回答。</translation>
    </message>
    <message>
      <source>How many of the best results of a search by words a reranker puts in order, for each scored query.</source>
      <translation>对每个参与评分的查询，重排序模型对关键词搜索的前多少个结果排序。</translation>
    </message>
    <message>
      <source>How many of the latest checkpoints stay on disk, besides the best model.</source>
      <translation>除最佳模型外，在磁盘上保留多少个最新检查点。</translation>
    </message>
    <message>
      <source>How many parts cross-validation cuts the training file into.</source>
      <translation>交叉验证将训练文件分成的份数。</translation>
    </message>
    <message>
      <source>How many passages an embedding model searches at each evaluation: those of the validation queries, and a seeded sample of the rest. Automatic: half as many as there are training pairs, from 300 to 20,000. A test file is always searched whole.</source>
      <translation>嵌入模型每次评估时搜索的段落数：验证查询的段落，加上按随机种子从其余段落抽取的样本。自动：训练对数量的一半，介于 300 到 20,000 之间。测试文件始终完整搜索。</translation>
    </message>
    <message>
      <source>How many validation rows the kept chat model answers after training, to be set against their references. 0 for none.</source>
      <translation>训练后由保留的对话模型回答的验证行数，用于与参考答案对比。0 表示不回答。</translation>
    </message>
    <message>
      <source>How many wrong passages that look right are mined for each pair: by the model itself before training, or for a reranker by their words. Automatic: none, but 4 for a reranker's pairs that have none.</source>
      <translation>为每个训练对挖掘多少个看似正确的错误段落：由模型自身在训练前挖掘，重排序模型则按关键词挖掘。自动：不挖掘，但重排序模型的训练对若没有错误段落，则挖掘 4 个。</translation>
    </message>
    <message>
      <source>How often a run on one machine goes on by itself from its last checkpoint after a worker crashes or stalls.</source>
      <translation>工作进程崩溃或停滞后，单机运行自动从上一个检查点继续的次数。</translation>
    </message>
    <message>
      <source>How sure the audit is that the label is wrong</source>
      <translation>审查认为标签有误的把握</translation>
    </message>
    <message>
      <source>How the file uses quotes was judged from its start, and line {line} has a quote that does not fit.</source>
      <translation>引号规则是根据文件开头判断的，而第 {line} 行有一个引号与之不符。</translation>
    </message>
    <message>
      <source>How the layers' matrices are held under LoRA: in the precision of the computation, or in 4 bits as in QLoRA. That takes a quarter of the memory, and changes the result a little.</source>
      <translation>使用 LoRA 时各层矩阵的存放方式：采用计算精度，或像 QLoRA 那样采用 4 位。后者只占四分之一的内存，结果会略有变化。</translation>
    </message>
    <message>
      <source>How the learning rate falls after the warm-up.</source>
      <translation>预热之后学习率如何下降。</translation>
    </message>
    <message>
      <source>How the settings differ</source>
      <translation>设置差异</translation>
    </message>
    <message>
      <source>How tightly preference tuning holds the model to the one that it started from. A lower value lets it move further.</source>
      <translation>偏好微调将模型约束在起始模型附近的力度。值越小，允许偏离越远。</translation>
    </message>
    <message>
      <source>Hub dataset: owner/name</source>
      <translation>Hub 数据集：所有者/名称</translation>
    </message>
    <message>
      <source>Hub name or folder</source>
      <translation>Hub 名称或文件夹</translation>
    </message>
    <message>
      <source>Hundreds of label columns</source>
      <translation>数百个标签列</translation>
    </message>
    <message>
      <source>Ideal</source>
      <translation>理想</translation>
    </message>
    <message>
      <source>If it came from a host, check that you trust the host. If it is part of a run or a model, copy that again. Otherwise please report this as a bug.</source>
      <translation>如果它来自某台主机，请确认该主机可信。如果它属于某次运行或某个模型，请重新复制。否则请将此问题作为缺陷报告。</translation>
    </message>
    <message>
      <source>If it does, let it hold 0 for a wrong passage and 1 or more for a right one, and name it after the passages in data.label.</source>
      <translation>如果是，请用 0 表示错误的段落，用 1 或更大的数表示正确的段落，并在 data.label 中将该列写在段落列之后。</translation>
    </message>
    <message>
      <source>If it happens again, run "fettle doctor".</source>
      <translation>如果再次发生，请运行“fettle doctor”。</translation>
    </message>
    <message>
      <source>If it has moved, give its new place as model.name.</source>
      <translation>如果它已被移动，请将 model.name 指定为新位置。</translation>
    </message>
    <message>
      <source>If it is a class, set data.unlabelled to keep.</source>
      <translation>如果它是一个类别，请将 data.unlabelled 设为 keep。</translation>
    </message>
    <message>
      <source>If it stays so, change the learning rate, train for longer, or use balanced class weights.</source>
      <translation>如果持续如此，请调整学习率、延长训练，或使用 balanced 类别权重。</translation>
    </message>
    <message>
      <source>If it stays so, raise the learning rate, train for longer, or add rows that have entities.</source>
      <translation>如果一直如此，请调高学习率、延长训练，或添加含实体的行。</translation>
    </message>
    <message>
      <source>If letters look wrong, set data.encoding, or save the file as UTF-8.</source>
      <translation>如果出现乱码，请设置 data.encoding，或将文件保存为 UTF-8。</translation>
    </message>
    <message>
      <source>If memory ran out, free some. To check with another Python's ONNX Runtime, name that Python in FETTLE_ONNX_PYTHON; to check without one, set it to none.</source>
      <translation>如果内存耗尽，请释放一些。若要用另一个 Python 的 ONNX Runtime 检查，请在 FETTLE_ONNX_PYTHON 中指定该 Python；若不用它检查，请设为 none。</translation>
    </message>
    <message>
      <source>If nobody ended it, the system or a scheduler did, most often for lack of memory: see dmesg. "fettle resume" goes on from the last checkpoint.</source>
      <translation>如果无人终止它，则是系统或调度器所为，多因内存不足：请查看 dmesg。“fettle resume”可从上一个检查点继续。</translation>
    </message>
    <message>
      <source>If none of the labels applies to them, set data.unlabelled to keep.</source>
      <translation>如果所有标签都不适用于这些行，请将 data.unlabelled 设为 keep。</translation>
    </message>
    <message>
      <source>If one of them does hold the labels, set data.label to it. To label the file, use fettle predict.</source>
      <translation>如果其中某列确实是标签，请将 data.label 设为该列。若要标注此文件，请使用 fettle predict。</translation>
    </message>
    <message>
      <source>If only the date differs, that seldom matters. Otherwise, apply the template yourself and send the text to llama.cpp's route /completion.</source>
      <translation>若只是日期不同，通常无关紧要。否则请自行套用模板，并将文本发送到 llama.cpp 的 /completion 路由。</translation>
    </message>
    <message>
      <source>If that column does hold the labels, set data.label to it.</source>
      <translation>如果该列确实存放标签，请将 data.label 设为该列。</translation>
    </message>
    <message>
      <source>If that format rounds the weights, choose one that rounds less. To get the files in spite of this, add --allow-disagreement.</source>
      <translation>如果该格式会对权重舍入，请选择舍入更少的格式。若仍要得到文件，请加上 --allow-disagreement。</translation>
    </message>
    <message>
      <source>If that is a file, free some space on its disk, and run the command again.</source>
      <translation>如果输出到文件，请释放其所在磁盘的空间，然后重新运行命令。</translation>
    </message>
    <message>
      <source>If that is wrong, name the columns, with data.text, data.text_pair and data.label.</source>
      <translation>如果不对，请用 data.text、data.text_pair 和 data.label 指定各列。</translation>
    </message>
    <message>
      <source>If the apostrophes are part of the texts, set data.verbatim.</source>
      <translation>如果这些撇号是文本的一部分，请设置 data.verbatim。</translation>
    </message>
    <message>
      <source>If the file numbers them otherwise, name them in its order with data.label_names.</source>
      <translation>如果文件的编号方式不同，请用 data.label_names 按文件的顺序列出标签名称。</translation>
    </message>
    <message>
      <source>If the rare labels matter, use balanced class weights, and judge by macro F1.</source>
      <translation>如果稀有标签很重要，请使用 balanced 类别权重，并以宏平均 F1 评判。</translation>
    </message>
    <message>
      <source>If they are not annotated yet, set data.unlabelled to skip.</source>
      <translation>如果它们尚未标注，请将 data.unlabelled 设为 skip。</translation>
    </message>
    <message>
      <source>If they are the rest of a text, put quotes around that text.</source>
      <translation>如果它们是某条文本的剩余部分，请给该文本加上引号。</translation>
    </message>
    <message>
      <source>If they cover the wrong words, set data.offsets.</source>
      <translation>如果它们覆盖的词不对，请设置 data.offsets。</translation>
    </message>
    <message>
      <source>If they mean the same, merge them in the inspector.</source>
      <translation>如果含义相同，请在检查器中将其合并。</translation>
    </message>
    <message>
      <source>If they mean the same, rename it to that in the inspector.</source>
      <translation>如果含义相同，请在检查器中将其重命名为后者。</translation>
    </message>
    <message>
      <source>If they mean the same, set data.merge_labels.</source>
      <translation>如果含义相同，请设置 data.merge_labels。</translation>
    </message>
    <message>
      <source>If those lines are data, give them as many cells as the other rows.</source>
      <translation>如果那些行是数据，请使其单元格数与其他行相同。</translation>
    </message>
    <message>
      <source>If tokenizer.json is right, set "tokenizer_class" to "PreTrainedTokenizerFast" in tokenizer_config.json.</source>
      <translation>如果 tokenizer.json 无误，请在 tokenizer_config.json 中将“tokenizer_class”设为“PreTrainedTokenizerFast”。</translation>
    </message>
    <message>
      <source>If tokenizer.json is the right one, set "tokenizer_class" to "PreTrainedTokenizerFast" in tokenizer_config.json.</source>
      <translation>如果应以 tokenizer.json 为准，请在 tokenizer_config.json 中将“tokenizer_class”设为“PreTrainedTokenizerFast”。</translation>
    </message>
    <message>
      <source>If you meant that folder, correct the name. A name that is no folder's is looked for on the Hub.</source>
      <translation>如果指的是该文件夹，请更正名称。不是文件夹的名称会到 Hub 上查找。</translation>
    </message>
    <message>
      <source>If you use Ollama, compare its TEMPLATE with chat_template.jinja. llama.cpp reads the model's own.</source>
      <translation>如果使用 Ollama，请将其 TEMPLATE 与 chat_template.jinja 对比。llama.cpp 读取的是模型自带的模板。</translation>
    </message>
    <message>
      <source>Import the Trainer flags along with the file, or set them yourself.</source>
      <translation>请将 Trainer 参数与文件一并导入，或自行设置。</translation>
    </message>
    <message>
      <source>In 4 bits</source>
      <translation>需用 4 位</translation>
    </message>
    <message>
      <source>In the column {column}, {count|# row has|# rows have} no date that reads like the others. The first has "{cell}".</source>
      <translation>{column} 列中有 {count} 行没有与其他行格式一致的日期。第一处为“{cell}”。</translation>
    </message>
    <message>
      <source>In {count} {count|row|rows} the chosen and the rejected answer are equal, first on line {line}. Such a pair teaches nothing, and counts as wrong in the reward accuracy.</source>
      <translation>有 {count} 行的选中回答与被拒回答相同，首见于第 {line} 行。这样的回答对没有学习价值，且在奖励准确率中计为错误。</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>输入</translation>
    </message>
    <message>
      <source>Input after the prompt</source>
      <translation>提示词后的输入</translation>
    </message>
    <message>
      <source>Input {index} has more than the {limit} tokens that the model reads.</source>
      <translation>输入 {index} 超过了模型可读取的 {limit} 个词元。</translation>
    </message>
    <message>
      <source>Install Fettle on {host}</source>
      <translation>在 {host} 上安装 Fettle</translation>
    </message>
    <message>
      <source>Install Fettle there</source>
      <translation>在主机上安装 Fettle</translation>
    </message>
    <message>
      <source>Install OpenSSH's client, or name the command in FETTLE_SSH.</source>
      <translation>请安装 OpenSSH 客户端，或在 FETTLE_SSH 中指定命令。</translation>
    </message>
    <message>
      <source>Install from a package…</source>
      <translation>从软件包安装…</translation>
    </message>
    <message>
      <source>Install it from a package on the Devices page, or run "./run build" here.</source>
      <translation>请在“设备”页面从软件包安装，或在本机运行“./run build”。</translation>
    </message>
    <message>
      <source>Install it from the Devices page, or give its path there in FETTLE_REMOTE.</source>
      <translation>请从“设备”页面安装，或在 FETTLE_REMOTE 中指定它在主机上的路径。</translation>
    </message>
    <message>
      <source>Install the system's packages of ONNX and protobuf, or install Fettle again.</source>
      <translation>请安装系统的 ONNX 和 protobuf 软件包，或重新安装 Fettle。</translation>
    </message>
    <message>
      <source>Install this version from the Devices page. The other one stays as it is.</source>
      <translation>请从“设备”页面安装此版本。另一个版本保持不变。</translation>
    </message>
    <message>
      <source>Installing puts Fettle and LibTorch into your home folder there, and needs no root.</source>
      <translation>安装会将 Fettle 和 LibTorch 放入您在主机上的主文件夹，无需 root 权限。</translation>
    </message>
    <message>
      <source>Interrupted</source>
      <translation>已中断</translation>
    </message>
    <message>
      <source>It answered each fold of these rows after being fitted on the others.</source>
      <translation>它先在其余各折上拟合，再回答这些行中的每一折。</translation>
    </message>
    <message>
      <source>It fits with LoRA and model.quantization set to nf4, which holds the frozen weights in 4 bits. That changes the result a little.</source>
      <translation>使用 LoRA 并将 model.quantization 设为 nf4（以 4 位存放冻结的权重）即可容纳。结果会略有变化。</translation>
    </message>
    <message>
      <source>It fits with LoRA.</source>
      <translation>使用 LoRA 即可容纳。</translation>
    </message>
    <message>
      <source>It fits with other settings.</source>
      <translation>换用其他设置即可容纳。</translation>
    </message>
    <message>
      <source>It is not clear which part of "{name}" is meant. It has: {splits}.</source>
      <translation>不清楚要用“{name}”的哪一部分。它包含：{splits}。</translation>
    </message>
    <message>
      <source>It is not known which texts were cut. {cause}</source>
      <translation>无法得知哪些文本被截断。{cause}</translation>
    </message>
    <message>
      <source>It needs corpus.jsonl, queries.jsonl, and judgements in qrels/train.tsv, dev.tsv or test.tsv.</source>
      <translation>它需要 corpus.jsonl、queries.jsonl，以及 qrels/train.tsv、dev.tsv 或 test.tsv 中的相关性判断。</translation>
    </message>
    <message>
      <source>It suggests one class for each text. Several labels and scores are given under Rows.</source>
      <translation>它为每条文本推荐一个类别。多个标签和分数请在“数据行”中填写。</translation>
    </message>
    <message>
      <source>It takes {expected}.</source>
      <translation>可取的值：{expected}。</translation>
    </message>
    <message>
      <source>It was moved or deleted there. What has been copied to this machine can still be read.</source>
      <translation>它已在主机上被移动或删除。已复制到本机的内容仍可读取。</translation>
    </message>
    <message>
      <source>It was probably made for another language. Choose a multilingual model.</source>
      <translation>该模型可能面向其他语言。请选择多语言模型。</translation>
    </message>
    <message>
      <source>Its data, label edits and runs stay.</source>
      <translation>其数据、标签修改和运行都会保留。</translation>
    </message>
    <message>
      <source>Its folder "model" has been moved or deleted. Put it back, or clone the run.</source>
      <translation>其“model”文件夹已被移动或删除。请放回原处，或克隆该运行。</translation>
    </message>
    <message>
      <source>Its history keeps the earlier files. For another kind of model, choose another name.</source>
      <translation>其历史记录会保留之前的文件。若是另一类模型，请换一个名称。</translation>
    </message>
    <message>
      <source>Its settings are in {path}, under "unreadable_draft".</source>
      <translation>其设置位于 {path} 的“unreadable_draft”下。</translation>
    </message>
    <message>
      <source>Its weights are probably damaged. Download or copy it again.</source>
      <translation>其权重可能已损坏。请重新下载或复制。</translation>
    </message>
    <message>
      <source>Jobs</source>
      <translation>作业</translation>
    </message>
    <message>
      <source>Jobs: %1 running</source>
      <translation>作业：%1 个进行中</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Keep by name…</source>
      <translation>命名并保留…</translation>
    </message>
    <message>
      <source>Keep one judgement for each query and document.</source>
      <translation>每个查询与文档的组合请只保留一条相关性判断。</translation>
    </message>
    <message>
      <source>Keep one of each such two rows. Together they cancel out.</source>
      <translation>这样的两行请只保留一行。同时保留会相互抵消。</translation>
    </message>
    <message>
      <source>Keep only the turns' own words, or give a template that just joins the texts as model.chat_template.</source>
      <translation>请只保留各轮对话本身的文字，或将只拼接文本的模板指定为 model.chat_template。</translation>
    </message>
    <message>
      <source>Keep the file's columns</source>
      <translation>保留文件的列</translation>
    </message>
    <message>
      <source>Keep them</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Keep them if each answer is a good one.</source>
      <translation>如果每个回答都合适，可以保留。</translation>
    </message>
    <message>
      <source>Keep this reading</source>
      <translation>保持此读法</translation>
    </message>
    <message>
      <source>Keeps apostrophes, and looks for no exports, total rows, markers or thousands separators. Automatic: only for a run of format 1, or for label edits that were made on such a reading.</source>
      <translation>保留撇号，不识别导出格式、合计行、占位标记或千位分隔符。自动：仅用于格式 1 的运行，或基于这种读法所做的标签修改。</translation>
    </message>
    <message>
      <source>Keeps only each layer's input and computes the rest again for the backward pass: a third slower, and far less memory. Automatic: for a decoder, if that is the fastest way to fit.</source>
      <translation>只保留每层的输入，其余在反向传播时重新计算：慢三分之一，但内存占用少得多。自动：用于解码器，前提是这是内存可容纳的最快方式。</translation>
    </message>
    <message>
      <source>Keeps the optimizer's state in main memory and updates it there. Automatic: for a decoder, if that is the fastest way to fit.</source>
      <translation>将优化器状态保存在主内存中并在那里更新。自动：用于解码器，前提是这是内存可容纳的最快方式。</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>保留时间</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>键盘快捷键</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <source>Kinds of mistakes</source>
      <translation>错误种类</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Label a file…</source>
      <translation>标注文件…</translation>
    </message>
    <message>
      <source>Label a pile of texts quickly</source>
      <translation>快速标注大量文本</translation>
    </message>
    <message>
      <source>Label column</source>
      <translation>标签列</translation>
    </message>
    <message>
      <source>Label edits</source>
      <translation>标签修改</translation>
    </message>
    <message>
      <source>Label more texts first.</source>
      <translation>请先标注更多文本。</translation>
    </message>
    <message>
      <source>Label more texts, then start.</source>
      <translation>请标注更多文本后再开始。</translation>
    </message>
    <message>
      <source>Label names</source>
      <translation>标签名称</translation>
    </message>
    <message>
      <source>Label smoothing</source>
      <translation>标签平滑</translation>
    </message>
    <message>
      <source>Label some rows: "Label texts" in the window, or fettle suggest, chooses those to start with. If one of these columns does hold the labels, set data.label to it. For prompts with answers, set data.task to chat, and for plain text to language_modeling.</source>
      <translation>请标注一些行：窗口中的“标注文本”或 fettle suggest 会选出先标注哪些。如果其中某列确实是标签，请将 data.label 设为该列。若是带回答的提示词，请将 data.task 设为 chat；若是纯文本，请设为 language_modeling。</translation>
    </message>
    <message>
      <source>Label texts</source>
      <translation>标注文本</translation>
    </message>
    <message>
      <source>Label them, or set data.unlabelled to skip. If the marker is a class of its own, set it to keep.</source>
      <translation>请为其添加标签，或将 data.unlabelled 设为 skip。如果该标记本身是一个类别，请设为 keep。</translation>
    </message>
    <message>
      <source>Label these texts</source>
      <translation>标注这些文本</translation>
    </message>
    <message>
      <source>Label {file}</source>
      <translation>标注 {file}</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Labels and tokens were checked before, so this is a bug or a failing card. Run "fettle selftest {device}", and report it with {log}.</source>
      <translation>标签和词元已事先检查，因此这是程序缺陷或显卡故障。请运行“fettle selftest {device}”，并附上 {log} 报告。</translation>
    </message>
    <message>
      <source>Labels in doubt: {suspects} of {rows}.</source>
      <translation>可疑标签：{suspects} / {rows}。</translation>
    </message>
    <message>
      <source>Labels that go together</source>
      <translation>共现的标签</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Languages</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Last token</source>
      <translation>最后一个词元</translation>
    </message>
    <message>
      <source>Launch scripts</source>
      <translation>启动脚本</translation>
    </message>
    <message>
      <source>Lay out the map</source>
      <translation>生成分布图</translation>
    </message>
    <message>
      <source>Layer-wise decay</source>
      <translation>逐层衰减</translation>
    </message>
    <message>
      <source>Laying out the map</source>
      <translation>正在生成分布图</translation>
    </message>
    <message>
      <source>Learn as plain text</source>
      <translation>作为纯文本学习</translation>
    </message>
    <message>
      <source>Learning from the labels</source>
      <translation>正在从标签学习</translation>
    </message>
    <message>
      <source>Learning rate</source>
      <translation>学习率</translation>
    </message>
    <message>
      <source>Learnt nothing</source>
      <translation>未学到内容</translation>
    </message>
    <message>
      <source>Leave an empty line after each sentence, or add a column with its number.</source>
      <translation>请在每个句子后留一个空行，或添加一列句子编号。</translation>
    </message>
    <message>
      <source>Leave hardware.cuda_graphs automatic, or choose the sharding none or zero1.</source>
      <translation>请让 hardware.cuda_graphs 保持自动，或选择分片方式 none 或 zero1。</translation>
    </message>
    <message>
      <source>Leave hardware.cuda_graphs automatic.</source>
      <translation>请让 hardware.cuda_graphs 保持自动。</translation>
    </message>
    <message>
      <source>Leave out --explain.</source>
      <translation>请去掉 --explain。</translation>
    </message>
    <message>
      <source>Leave out --role.</source>
      <translation>请去掉 --role。</translation>
    </message>
    <message>
      <source>Leave out --test, or score a file with "fettle evaluate --out" and give that folder.</source>
      <translation>请去掉 --test，或用“fettle evaluate --out”对文件评分后指定该文件夹。</translation>
    </message>
    <message>
      <source>Leave out ragged rows</source>
      <translation>略去不规则的行</translation>
    </message>
    <message>
      <source>Leaves out rows that have more cells than the header, and dialogues that cannot be read or whose turns are out of order.</source>
      <translation>略去单元格数多于表头的行，以及无法读取或发言顺序有误的对话。</translation>
    </message>
    <message>
      <source>Length (characters)</source>
      <translation>长度（字符）</translation>
    </message>
    <message>
      <source>Lengths</source>
      <translation>长度</translation>
    </message>
    <message>
      <source>Lengths need readable data and a model.</source>
      <translation>统计长度需要可读的数据和模型。</translation>
    </message>
    <message>
      <source>Let the run finish, or resume it.</source>
      <translation>请等待运行完成，或恢复该运行。</translation>
    </message>
    <message>
      <source>Let the user and the assistant take turns, and leave out a system turn if the model takes none.</source>
      <translation>请让用户和助手轮流发言；如果模型不接受系统发言，请将其去掉。</translation>
    </message>
    <message>
      <source>LibTorch could not be fetched.</source>
      <translation>无法下载 LibTorch。</translation>
    </message>
    <message>
      <source>LibTorch is ready.</source>
      <translation>LibTorch 已就绪。</translation>
    </message>
    <message>
      <source>LibTorch {version} was not found. Fettle needs that very version.</source>
      <translation>未找到 LibTorch {version}。Fettle 必须使用该版本。</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>许可证</translation>
    </message>
    <message>
      <source>Light or dark</source>
      <translation>浅色或深色</translation>
    </message>
    <message>
      <source>Like bf16, for older cards. A step that overflows is skipped.</source>
      <translation>类似 bf16，适用于较旧的显卡。溢出的步会被跳过。</translation>
    </message>
    <message>
      <source>Like “%1”</source>
      <translation>与“%1”相似</translation>
    </message>
    <message>
      <source>Line</source>
      <translation>行号</translation>
    </message>
    <message>
      <source>Line %1</source>
      <translation>第 %1 行</translation>
    </message>
    <message>
      <source>Line {line} could be the columns' names or a row of data.</source>
      <translation>第 {line} 行可能是列名，也可能是一行数据。</translation>
    </message>
    <message>
      <source>Line {line} does not have exactly one label, and the task is single_label.</source>
      <translation>第 {line} 行的标签不是恰好一个，而任务是 single_label。</translation>
    </message>
    <message>
      <source>Line {line} has a field that is not right: {name}.</source>
      <translation>第 {line} 行有一个字段不正确：{name}。</translation>
    </message>
    <message>
      <source>Line {line} has an entity of the type "{type}", which training never has.</source>
      <translation>第 {line} 行有“{type}”类型的实体，而训练数据中没有该类型。</translation>
    </message>
    <message>
      <source>Line {line} has more cells than the limit of {limit}.</source>
      <translation>第 {line} 行的单元格数超过上限 {limit}。</translation>
    </message>
    <message>
      <source>Line {line} has the label "{value}", which the file of label names does not cover.</source>
      <translation>第 {line} 行的标签“{value}”不在标签名称文件中。</translation>
    </message>
    <message>
      <source>Line {line} is neither a JSON string with a query nor an object with a "query".</source>
      <translation>第 {line} 行既不是包含查询的 JSON 字符串，也不是带有“query”的对象。</translation>
    </message>
    <message>
      <source>Line {line} is neither a JSON string, a list of two, nor an object with a "text".</source>
      <translation>第 {line} 行既不是 JSON 字符串，也不是含两个字符串的列表或带有 "text" 的对象。</translation>
    </message>
    <message>
      <source>Line {line} is not a dialogue that can be read.</source>
      <translation>第 {line} 行不是可读取的对话。</translation>
    </message>
    <message>
      <source>Line {line} is not a prompt.</source>
      <translation>第 {line} 行不是提示词。</translation>
    </message>
    <message>
      <source>Line {line} is not valid JSON: {detail}.</source>
      <translation>第 {line} 行不是有效的 JSON：{detail}。</translation>
    </message>
    <message>
      <source>Line {line} is not {wanted}.</source>
      <translation>第 {line} 行不是{wanted}。</translation>
    </message>
    <message>
      <source>Line {line} sums up the other rows, and is left out.</source>
      <translation>第 {line} 行是其他行的合计，已略去。</translation>
    </message>
    <message>
      <source>Linear</source>
      <translation>线性</translation>
    </message>
    <message>
      <source>Lines {lines}</source>
      <translation>第 {lines} 行</translation>
    </message>
    <message>
      <source>List each GPU once.</source>
      <translation>每个 GPU 只能列出一次。</translation>
    </message>
    <message>
      <source>List only GPUs, or only CPU workers.</source>
      <translation>请只列出 GPU，或只列出 CPU 工作进程。</translation>
    </message>
    <message>
      <source>LoRA adapts</source>
      <translation>LoRA 作用范围</translation>
    </message>
    <message>
      <source>LoRA alpha</source>
      <translation>LoRA alpha</translation>
    </message>
    <message>
      <source>LoRA rank</source>
      <translation>LoRA 秩</translation>
    </message>
    <message>
      <source>LoRA trains %1 M.</source>
      <translation>LoRA 训练其中 %1 M。</translation>
    </message>
    <message>
      <source>LoRA's options are given, but model.tuning is full.</source>
      <translation>指定了 LoRA 选项，但 model.tuning 为 full。</translation>
    </message>
    <message>
      <source>Load it in Python, and save the model with save_pretrained().</source>
      <translation>请在 Python 中加载，再用 save_pretrained() 保存模型。</translation>
    </message>
    <message>
      <source>Loading the model…</source>
      <translation>正在加载模型…</translation>
    </message>
    <message>
      <source>Loading…</source>
      <translation>正在加载…</translation>
    </message>
    <message>
      <source>Loads the model that the run started from, which takes as much memory again.</source>
      <translation>加载作为运行起点的模型，内存占用会加倍。</translation>
    </message>
    <message>
      <source>Log</source>
      <comment>logarithmic scale</comment>
      <translation>对数</translation>
    </message>
    <message>
      <source>Logarithmic scale</source>
      <translation>对数刻度</translation>
    </message>
    <message>
      <source>Logs</source>
      <translation>日志</translation>
    </message>
    <message>
      <source>Long documents on small cards</source>
      <translation>用小显卡处理长文档</translation>
    </message>
    <message>
      <source>Long texts and code</source>
      <translation>长文本和代码</translation>
    </message>
    <message>
      <source>Long texts keep</source>
      <translation>长文本保留</translation>
    </message>
    <message>
      <source>Look at that rank's own output, and check that all machines share the run folder. If it is only slow to start, set FETTLE_JOIN_SECONDS to a longer wait.</source>
      <translation>请查看该 rank 自己的输出，并确认所有机器共享运行文件夹。如果只是启动较慢，请用 FETTLE_JOIN_SECONDS 设置更长的等待时间。</translation>
    </message>
    <message>
      <source>Look at that row, and set data.offsets.</source>
      <translation>请查看该行，并设置 data.offsets。</translation>
    </message>
    <message>
      <source>Look at the other workers' logs, then at the firewall and MASTER_ADDR.</source>
      <translation>请查看其他工作进程的日志，再检查防火墙和 MASTER_ADDR。</translation>
    </message>
    <message>
      <source>Look for Xid lines in dmesg, check its cooling and power, and resume on other cards.</source>
      <translation>请在 dmesg 中查找 Xid 行，检查散热和供电，并在其他显卡上恢复运行。</translation>
    </message>
    <message>
      <source>Look for a line break in a text that is not in quotes.</source>
      <translation>请检查未加引号的文本中是否有换行。</translation>
    </message>
    <message>
      <source>Look there for a missing or surplus comma, bracket or straight quote.</source>
      <translation>请检查该处是否缺少或多出逗号、括号或直引号。</translation>
    </message>
    <message>
      <source>Look whether the rows from there on are whole. If they are not, set data.quoting.</source>
      <translation>请查看此后的行是否完整。如果不完整，请设置 data.quoting。</translation>
    </message>
    <message>
      <source>Look whether the word before belongs to the entity. If it does not, write B in place of I.</source>
      <translation>请查看前一个词是否属于该实体。如果不属于，请将 I 改为 B。</translation>
    </message>
    <message>
      <source>Look whether those spans cover the right words.</source>
      <translation>请查看这些片段覆盖的词是否正确。</translation>
    </message>
    <message>
      <source>Look-up</source>
      <translation>查表</translation>
    </message>
    <message>
      <source>Looking at the model…</source>
      <translation>正在查看模型…</translation>
    </message>
    <message>
      <source>Looking for devices…</source>
      <translation>正在查找设备…</translation>
    </message>
    <message>
      <source>Looking up the phrases that are tagged in the training rows</source>
      <translation>查找训练行中已标记的短语</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>Lower --max-new-tokens, shorten the prompt, or set hardware.precision to bf16 on a GPU.</source>
      <translation>请调低 --max-new-tokens、缩短提示词，或在 GPU 上将 hardware.precision 设为 bf16。</translation>
    </message>
    <message>
      <source>Lower data.fold, or raise data.folds.</source>
      <translation>请调低 data.fold，或调高 data.folds。</translation>
    </message>
    <message>
      <source>Lower it to {limit}, or choose a model for long texts, such as ModernBERT.</source>
      <translation>请将其降至 {limit}，或选择适合长文本的模型，如 ModernBERT。</translation>
    </message>
    <message>
      <source>Lower model.frozen_layers.</source>
      <translation>请调低 model.frozen_layers。</translation>
    </message>
    <message>
      <source>Lowers it</source>
      <translation>使其降低</translation>
    </message>
    <message>
      <source>Machine</source>
      <translation>机器</translation>
    </message>
    <message>
      <source>Machines</source>
      <translation>机器数</translation>
    </message>
    <message>
      <source>Macro F1</source>
      <translation>宏平均 F1</translation>
    </message>
    <message>
      <source>Make it public</source>
      <translation>设为公开</translation>
    </message>
    <message>
      <source>Make one that may write, in your account's settings on the Hub. Then set HF_TOKEN to it, or run "hf auth login".</source>
      <translation>请在 Hub 的账户设置中创建有写入权限的令牌，然后将其设为 HF_TOKEN，或运行“hf auth login”。</translation>
    </message>
    <message>
      <source>Makes some classes count more in the loss; balanced favours the rare ones. For a multi-label task they weigh each label's positive rows.</source>
      <translation>让某些类别在损失中占更大比重；balanced 偏向稀有类别。多标签任务中，对每个标签的正例行加权。</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>手册</translation>
    </message>
    <message>
      <source>Many classes: intents or topics</source>
      <translation>类别很多：意图或主题</translation>
    </message>
    <message>
      <source>Many pairs share a text, and no step may hold one twice. So a step has {mean} pairs on average, in place of {batch_size}.</source>
      <translation>许多训练对含有相同的文本，而同一步中文本不能重复。因此每步平均有 {mean} 对，而不是 {batch_size} 对。</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>分布图</translation>
    </message>
    <message>
      <source>Map of the texts</source>
      <translation>文本分布图</translation>
    </message>
    <message>
      <source>Margin</source>
      <translation>差值</translation>
    </message>
    <message>
      <source>Mask %1: %2</source>
      <translation>掩码 %1：%2</translation>
    </message>
    <message>
      <source>Masked share</source>
      <translation>掩码比例</translation>
    </message>
    <message>
      <source>Maximum length</source>
      <translation>最大长度</translation>
    </message>
    <message>
      <source>Maximum of the tokens</source>
      <translation>词元最大值</translation>
    </message>
    <message>
      <source>Mean and spread over seeds</source>
      <translation>各随机种子的均值与离散度</translation>
    </message>
    <message>
      <source>Mean error</source>
      <translation>平均误差</translation>
    </message>
    <message>
      <source>Mean of the tokens</source>
      <translation>词元平均值</translation>
    </message>
    <message>
      <source>Mean squared error</source>
      <translation>均方误差</translation>
    </message>
    <message>
      <source>Mean value</source>
      <translation>平均值</translation>
    </message>
    <message>
      <source>Median value</source>
      <translation>中位数</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>内存</translation>
    </message>
    <message>
      <source>Memory per device</source>
      <translation>每台设备的内存</translation>
    </message>
    <message>
      <source>Memory ran out at step {step}, so micro-batches now hold at most {tokens} tokens.</source>
      <translation>第 {step} 步内存耗尽，因此微批次现在最多容纳 {tokens} 个词元。</translation>
    </message>
    <message>
      <source>Memory ran out for a single answer.</source>
      <translation>仅生成一条回答就耗尽了内存。</translation>
    </message>
    <message>
      <source>Memory ran out, with nothing left to split: {detail}</source>
      <translation>内存耗尽，且已无法再拆分：{detail}</translation>
    </message>
    <message>
      <source>Mend it, or give another template as model.chat_template.</source>
      <translation>请修正，或用 model.chat_template 指定其他模板。</translation>
    </message>
    <message>
      <source>Mend or remove such rows. Their answers are empty, and count as wrong where they are scored.</source>
      <translation>请修正或移除这类行。它们的回答为空，评分时计为错误。</translation>
    </message>
    <message>
      <source>Mend or remove that line.</source>
      <translation>请更正或删除该行。</translation>
    </message>
    <message>
      <source>Mend those rows to have them trained on.</source>
      <translation>修正这些行后即可用于训练。</translation>
    </message>
    <message>
      <source>Mend those rows, or give another template as model.chat_template. If their turns are out of order, data.skip_ragged leaves them out.</source>
      <translation>请修正这些行，或用 model.chat_template 指定其他模板。如果是发言顺序有误，可用 data.skip_ragged 略去。</translation>
    </message>
    <message>
      <source>Mend those rows, or set data.unlabelled to skip.</source>
      <translation>请更正这些行，或将 data.unlabelled 设为 skip。</translation>
    </message>
    <message>
      <source>Mend what is marked in red, then start.</source>
      <translation>请先修正标红的内容，再开始。</translation>
    </message>
    <message>
      <source>Mend what the trials report, or allow more minutes.</source>
      <translation>请解决试验报告的问题，或放宽时限。</translation>
    </message>
    <message>
      <source>Merge it with its base: load it with peft, then call merge_and_unload() and save_pretrained().</source>
      <translation>请将其与基础模型合并：用 peft 加载，然后调用 merge_and_unload() 和 save_pretrained()。</translation>
    </message>
    <message>
      <source>Merge look-alike labels</source>
      <translation>合并相似标签</translation>
    </message>
    <message>
      <source>Merge them</source>
      <translation>合并</translation>
    </message>
    <message>
      <source>Message</source>
      <translation>消息</translation>
    </message>
    <message>
      <source>Micro F1</source>
      <translation>微平均 F1</translation>
    </message>
    <message>
      <source>Micro-batch tokens</source>
      <translation>微批次词元数</translation>
    </message>
    <message>
      <source>Minimum confidence</source>
      <translation>最低置信度</translation>
    </message>
    <message>
      <source>Mining hard negatives…</source>
      <translation>正在挖掘难负例…</translation>
    </message>
    <message>
      <source>Minutes</source>
      <translation>分钟数</translation>
    </message>
    <message>
      <source>Minutes after which a checkpoint is saved; 0 for never. Stopping always saves one.</source>
      <translation>每隔多少分钟保存检查点；0 表示从不。停止时总会保存。</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>漏检</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>Mistakes</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>Mistakes: %1</source>
      <translation>错误：%1</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>月在前</translation>
    </message>
    <message>
      <source>More options</source>
      <translation>更多选项</translation>
    </message>
    <message>
      <source>Most confused</source>
      <translation>最易混淆</translation>
    </message>
    <message>
      <source>Move the selected runs, with their models, to the trash? Running ones stay.</source>
      <translation>将所选运行及其模型移至回收站？进行中的运行会保留。</translation>
    </message>
    <message>
      <source>Move this to the trash, with all its runs and their models?</source>
      <translation>要将此项连同其所有运行和模型移至回收站吗？</translation>
    </message>
    <message>
      <source>Move to the trash</source>
      <translation>移至回收站</translation>
    </message>
    <message>
      <source>Multi-label</source>
      <translation>多标签</translation>
    </message>
    <message>
      <source>Multiplies an embedding model's similarities before the softmax; it is one over the temperature. Automatic: 20, or 1 for a model that compares unnormalized vectors by their dot product.</source>
      <translation>在 softmax 之前与嵌入模型的相似度相乘，即温度的倒数。自动：20；若模型用点积比较未归一化的向量，则为 1。</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Name a checkpoint, such as {model}.</source>
      <translation>请指定一个检查点，如 {model}。</translation>
    </message>
    <message>
      <source>Name a fine-tuned model on the Hub or in a folder, and a file with labels. The scores appear here.</source>
      <translation>请指定 Hub 上或文件夹中已微调的模型，以及带标签的文件。得分将显示在此处。</translation>
    </message>
    <message>
      <source>Name an embedding model or a reranker, or say which it is by setting data.task.</source>
      <translation>请指定嵌入模型或重排序模型，或通过 data.task 说明它是哪一种。</translation>
    </message>
    <message>
      <source>Name at least two classes. Fettle then shows the texts to label.</source>
      <translation>请至少指定两个类别。随后 Fettle 会显示待标注的文本。</translation>
    </message>
    <message>
      <source>Name both columns, with --text and --text-pair.</source>
      <translation>请用 --text 和 --text-pair 指定两列。</translation>
    </message>
    <message>
      <source>Name for the current set-up</source>
      <translation>当前方案的名称</translation>
    </message>
    <message>
      <source>Name that folder: {model}.</source>
      <translation>请指定该文件夹：{model}。</translation>
    </message>
    <message>
      <source>Name the classes and label some texts, on the Labels page.</source>
      <translation>请在“标签”页指定类别并标注一些文本。</translation>
    </message>
    <message>
      <source>Name the classes, and Fettle asks about the texts that teach it most.</source>
      <translation>指定类别后，Fettle 会请您标注对学习最有帮助的文本。</translation>
    </message>
    <message>
      <source>Name the prompt's column in data.text, or let both texts start with the same prompt. Or turn on data.skip_ragged to leave those rows out.</source>
      <translation>请在 data.text 中指定提示词所在的列，或让两条文本以相同的提示词开头。也可开启 data.skip_ragged 以略去这些行。</translation>
    </message>
    <message>
      <source>Name the two in data.label, the chosen one first.</source>
      <translation>请在 data.label 中指定这两列，选中回答在前。</translation>
    </message>
    <message>
      <source>Names, products or personal data in texts</source>
      <translation>文本中的名称、产品或个人信息</translation>
    </message>
    <message>
      <source>New label</source>
      <translation>新标签</translation>
    </message>
    <message>
      <source>New run</source>
      <translation>新建运行</translation>
    </message>
    <message>
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <source>No NVIDIA GPU was found. On a CPU, one worker is usually the fastest, since it uses every core.</source>
      <translation>未找到 NVIDIA GPU。在 CPU 上，单个工作进程会用到所有核心，通常最快。</translation>
    </message>
    <message>
      <source>No column holds spans, or a tag for each word. The file's columns are: {listed}.</source>
      <translation>没有哪一列包含片段或逐词标记。文件的列有：{listed}。</translation>
    </message>
    <message>
      <source>No column looks right for {option}. The file's columns are: {listed}.</source>
      <translation>没有看起来适合 {option} 的列。文件的列有：{listed}。</translation>
    </message>
    <message>
      <source>No connection to %1. The run will be told to stop once the connection is back.</source>
      <translation>未连接到 %1。连接恢复后会通知其停止。</translation>
    </message>
    <message>
      <source>No connection to %1. This page catches up once the connection is back.</source>
      <translation>未连接到 %1。连接恢复后此页面会自动更新。</translation>
    </message>
    <message>
      <source>No cut-off leaves at least %1 rows with that share right.</source>
      <translation>没有哪个置信门槛能留下至少 %1 行并达到该正确比例。</translation>
    </message>
    <message>
      <source>No cut-off leaves at least {fewest} of the {rows} rows with {percent} % of them right.</source>
      <translation>没有哪个置信门槛能在 {rows} 行中留下至少 {fewest} 行且其中 {percent}% 正确。</translation>
    </message>
    <message>
      <source>No entity there</source>
      <translation>该处无实体</translation>
    </message>
    <message>
      <source>No format can hold this model. It can still be served and uploaded.</source>
      <translation>没有格式能保存此模型，但仍可部署和上传。</translation>
    </message>
    <message>
      <source>No job has been started</source>
      <translation>尚未启动任何作业</translation>
    </message>
    <message>
      <source>No label</source>
      <translation>无标签</translation>
    </message>
    <message>
      <source>No limit</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>No model has been scored</source>
      <translation>尚未对模型评分</translation>
    </message>
    <message>
      <source>No prediction</source>
      <translation>无预测</translation>
    </message>
    <message>
      <source>No query has a passage that could be trained on or found.</source>
      <translation>没有任何查询带有可用于训练或可被找到的段落。</translation>
    </message>
    <message>
      <source>No reading</source>
      <translation>无读数</translation>
    </message>
    <message>
      <source>No results to show</source>
      <translation>没有可显示的结果</translation>
    </message>
    <message>
      <source>No row ends in an answer of the assistant, so there is nothing to set generated answers against.</source>
      <translation>没有以助手的回答结尾的行，因此生成的回答无从对比。</translation>
    </message>
    <message>
      <source>No row has a confidence of %1 or more.</source>
      <translation>没有置信度不低于 %1 的行。</translation>
    </message>
    <message>
      <source>No row has a label yet.</source>
      <translation>所有行都还没有标签。</translation>
    </message>
    <message>
      <source>No row has the label %1.</source>
      <translation>没有行带有标签 %1。</translation>
    </message>
    <message>
      <source>No row has the label 0, which "{name}" is taken to name. The names may be counted from 1.</source>
      <translation>“{name}”被视为标签 0 的名称，但没有任何行的标签是 0。名称可能是从 1 开始编号的。</translation>
    </message>
    <message>
      <source>No row is left for validation. A label's only row is never held out.</source>
      <translation>没有可用于验证的行。标签仅有的一行不会被留出。</translation>
    </message>
    <message>
      <source>No row of this export has a label that can be used.</source>
      <translation>此导出文件中没有任何行带有可用的标签。</translation>
    </message>
    <message>
      <source>No row that is trained on has an entity.</source>
      <translation>所有训练行都没有实体。</translation>
    </message>
    <message>
      <source>No rows</source>
      <translation>没有行</translation>
    </message>
    <message>
      <source>No run is clearly better than "{first}". For "{other}", {metric} is {own} against {base} on {rows} rows, which could be chance.</source>
      <translation>没有哪次运行明显优于“{first}”。在 {rows} 行上，“{other}”的 {metric} 为 {own} 对 {base}，差异可能是偶然。</translation>
    </message>
    <message>
      <source>No run matches</source>
      <translation>没有匹配的运行</translation>
    </message>
    <message>
      <source>No runs yet</source>
      <translation>暂无运行</translation>
    </message>
    <message>
      <source>No set-up has a name yet</source>
      <translation>暂无已命名的方案</translation>
    </message>
    <message>
      <source>No step has a wrong passage to tell the right one from.</source>
      <translation>每一步都没有可与正确段落对比的错误段落。</translation>
    </message>
    <message>
      <source>No text is left to guess.</source>
      <translation>没有待预测的文本了。</translation>
    </message>
    <message>
      <source>No token of any answer is left in {count} {count|row|rows}, from line {line} on, so there is nothing to learn or to measure.</source>
      <translation>从第 {line} 行起，有 {count} 行未留下任何回答词元，因此没有可学习或可衡量的内容。</translation>
    </message>
    <message>
      <source>No trial did better than the default settings.</source>
      <translation>没有试验优于默认设置。</translation>
    </message>
    <message>
      <source>No trial got as far as a score.</source>
      <translation>没有试验进行到得出分数。</translation>
    </message>
    <message>
      <source>No trial has a score yet</source>
      <translation>暂无试验得出分数</translation>
    </message>
    <message>
      <source>No word from rank {ranks} for {seconds} s.</source>
      <translation>已有 {seconds} 秒未收到 rank {ranks} 的消息。</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>None yet</source>
      <translation>暂无</translation>
    </message>
    <message>
      <source>Not a candidate</source>
      <translation>不在候选中</translation>
    </message>
    <message>
      <source>Not audited</source>
      <translation>未审查</translation>
    </message>
    <message>
      <source>Not connected</source>
      <translation>未连接</translation>
    </message>
    <message>
      <source>Not downloaded yet. Starting the run does that too.</source>
      <translation>尚未下载。开始运行时也会自动下载。</translation>
    </message>
    <message>
      <source>Not finished</source>
      <translation>未完成</translation>
    </message>
    <message>
      <source>Not in doubt</source>
      <translation>无疑点</translation>
    </message>
    <message>
      <source>Not known</source>
      <translation>未知</translation>
    </message>
    <message>
      <source>Not loaded</source>
      <translation>未加载</translation>
    </message>
    <message>
      <source>Not on this page</source>
      <translation>此页中未找到</translation>
    </message>
    <message>
      <source>Not running</source>
      <translation>未运行</translation>
    </message>
    <message>
      <source>Not set</source>
      <translation>未设置</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Nothing has these words.</source>
      <translation>没有包含这些词的项。</translation>
    </message>
    <message>
      <source>Nothing is lost unless it keeps happening. Then check the free memory and the model's files.</source>
      <translation>只要不反复发生就没有损失。若反复发生，请检查可用内存和模型文件。</translation>
    </message>
    <message>
      <source>Nothing is lost, and nothing needs to be done.</source>
      <translation>不会丢失任何内容，无需处理。</translation>
    </message>
    <message>
      <source>Nothing is lost. To give the model more context at a time, raise model.max_length if it allows that.</source>
      <translation>不会丢失任何内容。若要让模型一次看到更多上下文，可在其允许的范围内调高 model.max_length。</translation>
    </message>
    <message>
      <source>Nothing is lost. Unless memory ran out, please report this with the output of "fettle selftest {device}".</source>
      <translation>没有任何损失。若非内存耗尽所致，请附上“fettle selftest {device}”的输出报告此问题。</translation>
    </message>
    <message>
      <source>Nothing is sent until you have seen the files and pressed Upload.</source>
      <translation>在您查看文件并点击“上传”之前，不会发送任何内容。</translation>
    </message>
    <message>
      <source>Nothing needs doing: Fettle evaluates after each epoch and keeps the best model.</source>
      <translation>无需处理：Fettle 在每轮之后评估并保留最佳模型。</translation>
    </message>
    <message>
      <source>Nothing needs doing: the step was run again with the same rows.</source>
      <translation>无需处理：该步已用相同的行重新执行。</translation>
    </message>
    <message>
      <source>Nothing needs to be done, unless the same name means something else to the model.</source>
      <translation>无需处理，除非同一名称对模型另有含义。</translation>
    </message>
    <message>
      <source>Nothing needs to be done.</source>
      <translation>无需处理。</translation>
    </message>
    <message>
      <source>Nothing says which words make a sentence, so a sentence was taken to end at each . ! or ?</source>
      <translation>没有信息表明哪些词构成一句，因此在每个 . ! 或 ? 处断句。</translation>
    </message>
    <message>
      <source>Nothing to draw yet</source>
      <translation>暂无可绘制的内容</translation>
    </message>
    <message>
      <source>Nothing was uploaded, as it was not confirmed.</source>
      <translation>未经确认，因此没有上传任何内容。</translation>
    </message>
    <message>
      <source>Nothing wrong was found.</source>
      <translation>未发现问题。</translation>
    </message>
    <message>
      <source>ONNX Runtime was not found, so the written weights were run in Fettle. That does not run the file's graph.</source>
      <translation>未找到 ONNX Runtime，因此写出的权重是在 Fettle 中运行的。这不会运行文件中的计算图。</translation>
    </message>
    <message>
      <source>ONNX Runtime {version} could not run the converted model: {detail}</source>
      <translation>ONNX Runtime {version} 无法运行转换后的模型：{detail}</translation>
    </message>
    <message>
      <source>ONNX, 8 bits</source>
      <translation>ONNX，8 位</translation>
    </message>
    <message>
      <source>Of a text beyond {limit} tokens, the model reads both ends, but the saved tokenizer keeps only the start. Such texts would get other answers.</source>
      <translation>对于超过 {limit} 个词元的文本，模型会读取首尾两端，但保存的分词器只保留开头。这类文本会得到不同的回答。</translation>
    </message>
    <message>
      <source>Of the sheets {sheets}, "{sheet}" has the most rows and was read.</source>
      <translation>在工作表 {sheets} 中，“{sheet}”行数最多，已读取该表。</translation>
    </message>
    <message>
      <source>Of the tables {names}, "{name}" was read.</source>
      <translation>在表格 {names} 中，已读取“{name}”。</translation>
    </message>
    <message>
      <source>Offer the skipped texts again</source>
      <translation>重新显示跳过的文本</translation>
    </message>
    <message>
      <source>Offload the optimizer</source>
      <translation>卸载优化器</translation>
    </message>
    <message>
      <source>On %1</source>
      <translation>在 %1 上</translation>
    </message>
    <message>
      <source>On %1, Slurm job %2 is in the queue</source>
      <translation>在 %1 上，Slurm 作业 %2 正在排队</translation>
    </message>
    <message>
      <source>On %1, Slurm job %2 is number %3 in the queue</source>
      <translation>在 %1 上，Slurm 作业 %2 排在队列第 %3 位</translation>
    </message>
    <message>
      <source>On %1, as Slurm job %2</source>
      <translation>在 %1 上，Slurm 作业 %2</translation>
    </message>
    <message>
      <source>On other hardware, a few of them may differ from those of the earlier steps.</source>
      <translation>在其他硬件上，其中少数可能与先前各步所用的不同。</translation>
    </message>
    <message>
      <source>Once the run has completed or been stopped, you can convert its model, serve it and upload it here.</source>
      <translation>运行完成或停止后，可在此转换、部署和上传其模型。</translation>
    </message>
    <message>
      <source>Once the run has ended, its scores appear here by column and by text length.</source>
      <translation>运行结束后，此处将按列和文本长度显示得分。</translation>
    </message>
    <message>
      <source>One entry per worker; two cpu entries are two workers. Automatic: the free GPUs that are estimated to be fastest, else one CPU worker.</source>
      <translation>每个工作进程一项；两个 cpu 项即两个工作进程。自动：预计最快的空闲 GPU，否则为一个 CPU 工作进程。</translation>
    </message>
    <message>
      <source>Only hardware options can, and the paths of data or a model that have moved. For other changes, start a new run, with this one's model folder as its model if you like.</source>
      <translation>只能更改硬件选项，以及已移动的数据或模型的路径。其他更改请新建运行，也可用本次运行的模型文件夹作为其模型。</translation>
    </message>
    <message>
      <source>Only skipped texts are left.</source>
      <translation>只剩下跳过的文本。</translation>
    </message>
    <message>
      <source>Only {count} different {count|text is|texts are} left to label.</source>
      <translation>只剩 {count} 条不同的文本可供标注。</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open a run or a folder…</source>
      <translation>打开运行或文件夹…</translation>
    </message>
    <message>
      <source>Open a run…</source>
      <translation>打开运行…</translation>
    </message>
    <message>
      <source>Open a set-up</source>
      <translation>打开方案</translation>
    </message>
    <message>
      <source>Open folder</source>
      <translation>打开文件夹</translation>
    </message>
    <message>
      <source>Open in a browser</source>
      <translation>在浏览器中打开</translation>
    </message>
    <message>
      <source>Open in the inspector</source>
      <translation>在检查器中打开</translation>
    </message>
    <message>
      <source>Open it again.</source>
      <translation>请重新打开。</translation>
    </message>
    <message>
      <source>Open recent</source>
      <translation>最近打开</translation>
    </message>
    <message>
      <source>Open the winner</source>
      <translation>打开优胜者</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Optimizer</source>
      <translation>优化器</translation>
    </message>
    <message>
      <source>Option</source>
      <translation>选项</translation>
    </message>
    <message>
      <source>Other columns</source>
      <translation>其他列</translation>
    </message>
    <message>
      <source>Other machines can reach {address}, so the server needs a token.</source>
      <translation>其他机器可以访问 {address}，因此服务器需要令牌。</translation>
    </message>
    <message>
      <source>Other models to try</source>
      <translation>要尝试的其他模型</translation>
    </message>
    <message>
      <source>Other programs are using {devices}, and the free GPUs are not enough for the run. It may be slower than estimated, or run out of memory.</source>
      <translation>其他程序正在使用 {devices}，而空闲的 GPU 不足以完成运行。运行可能比预计的慢，或耗尽内存。</translation>
    </message>
    <message>
      <source>Other programs are using {devices}, so the run leaves {count|it|them} alone.</source>
      <translation>其他程序正在使用 {devices}，因此本次运行不使用这 {count} 个 GPU。</translation>
    </message>
    <message>
      <source>Other values</source>
      <translation>其他值</translation>
    </message>
    <message>
      <source>Overlap</source>
      <translation>重合度</translation>
    </message>
    <message>
      <source>Overrides the rate wherever the model has dropout; 0 turns dropout off.</source>
      <translation>覆盖模型中所有 dropout 的比率；0 表示关闭 dropout。</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>软件包</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>页面</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>参数量</translation>
    </message>
    <message>
      <source>Partition</source>
      <translation>分区</translation>
    </message>
    <message>
      <source>Partly trained</source>
      <translation>部分训练</translation>
    </message>
    <message>
      <source>Pass --out with a folder that they all share.</source>
      <translation>请用 --out 指定所有机器共享的文件夹。</translation>
    </message>
    <message>
      <source>Pass them to Trainer as flags.</source>
      <translation>请将其作为参数传给 Trainer。</translation>
    </message>
    <message>
      <source>Pass them to llama.cpp as stop strings. The Modelfile has them all.</source>
      <translation>请将它们作为停止词传入。Modelfile 中已全部包含。</translation>
    </message>
    <message>
      <source>Passage</source>
      <translation>段落</translation>
    </message>
    <message>
      <source>Passage prompt</source>
      <translation>段落提示词</translation>
    </message>
    <message>
      <source>Passages</source>
      <translation>段落</translation>
    </message>
    <message>
      <source>Passages to validate on</source>
      <translation>验证段落数</translation>
    </message>
    <message>
      <source>Passes over the training rows. Automatic: 3, or up to 20 so that a small dataset gets about 200 steps (8 and 100 with the recipe head_first; 1,200 steps for entities). For search models and language models it is 1, or as many as give about 60 and 100 steps.</source>
      <translation>遍历训练行的次数。自动：3；小数据集最多 20，以达到约 200 步（训练方法为 head_first 时分别为 8 和 100；实体为 1,200 步）。检索模型和语言模型为 1，或分别达到约 60 步和 100 步所需的次数。</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>粘贴</translation>
    </message>
    <message>
      <source>Patience</source>
      <translation>早停耐心值</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <source>Per label</source>
      <translation>按标签</translation>
    </message>
    <message>
      <source>Perplexity</source>
      <translation>困惑度</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>Place of the right one</source>
      <translation>正确段落的排名</translation>
    </message>
    <message>
      <source>Plain text</source>
      <translation>纯文本</translation>
    </message>
    <message>
      <source>Plain text, even on a CPU</source>
      <translation>纯文本，CPU 也适用</translation>
    </message>
    <message>
      <source>Plan for other cards</source>
      <translation>按其他显卡规划</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>句点</translation>
    </message>
    <message>
      <source>Point at a text to read it. Draw around texts to choose them.</source>
      <translation>指向文本即可阅读，圈出文本即可选中。</translation>
    </message>
    <message>
      <source>Pooling</source>
      <translation>池化</translation>
    </message>
    <message>
      <source>Port</source>
      <translation>端口</translation>
    </message>
    <message>
      <source>Port {port} of {address} cannot be opened: {reason}.</source>
      <translation>无法打开 {address} 的端口 {port}：{reason}。</translation>
    </message>
    <message>
      <source>Power</source>
      <translation>功率</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>精度</translation>
    </message>
    <message>
      <source>Precision</source>
      <comment>metric</comment>
      <translation>精确率</translation>
    </message>
    <message>
      <source>Predict a score</source>
      <translation>预测分数</translation>
    </message>
    <message>
      <source>Predict the remaining rows to another file, or start again.</source>
      <translation>请将其余行的预测写入另一个文件，或重新开始。</translation>
    </message>
    <message>
      <source>Predicted</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>Predicting…</source>
      <translation>正在预测…</translation>
    </message>
    <message>
      <source>Prediction</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>Prediction ended early. The first {rows|row is|# rows are} in {path}.</source>
      <translation>预测提前结束。前 {rows} 行位于 {path}。</translation>
    </message>
    <message>
      <source>Preference tuning needs a column of chosen answers and one of rejected answers. The file's columns are: {listed}.</source>
      <translation>偏好微调需要一列选中回答和一列被拒回答。文件的列有：{listed}。</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>偏好</translation>
    </message>
    <message>
      <source>Prepare a run on {file}</source>
      <translation>用 {file} 准备运行</translation>
    </message>
    <message>
      <source>Prepare runs on {file}</source>
      <translation>准备 {file} 的运行</translation>
    </message>
    <message>
      <source>Probably %1 to %2 %, judged on %3 labels</source>
      <translation>根据 %3 个标签估计，约为 %1% 至 %2%</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>Prompt</source>
      <translation>提示词</translation>
    </message>
    <message>
      <source>Prompt or messages</source>
      <translation>提示词或消息</translation>
    </message>
    <message>
      <source>Prompts to watch</source>
      <translation>观察的提示词数</translation>
    </message>
    <message>
      <source>Put a JSON list of messages on each line, each message with a role and a content.</source>
      <translation>请在每行放一个 JSON 消息列表，每条消息都带有 role 和 content。</translation>
    </message>
    <message>
      <source>Put a long random text in FETTLE_SERVE_TOKEN, or in a file for --token-file.</source>
      <translation>请将一段较长的随机文本写入 FETTLE_SERVE_TOKEN，或写入供 --token-file 使用的文件。</translation>
    </message>
    <message>
      <source>Put any system turn first, and let the user and the assistant take turns. Or turn on data.skip_ragged to leave those rows out.</source>
      <translation>请将系统发言放在最前，并让用户和助手轮流发言；或开启 data.skip_ragged 以略去这些行。</translation>
    </message>
    <message>
      <source>Put each dialogue in one row, as a list of messages or as a prompt and its answer.</source>
      <translation>请将每段对话放在一行中，写成消息列表，或提示词及其回答。</translation>
    </message>
    <message>
      <source>Put each text in double quotes, on a line of its own.</source>
      <translation>请将每条文本用双引号括起，各占一行。</translation>
    </message>
    <message>
      <source>Put quotes around texts that hold the separator, or leave these rows out with data.skip_ragged.</source>
      <translation>请给含分隔符的文本加上引号，或用 data.skip_ragged 略去这些行。</translation>
    </message>
    <message>
      <source>Put quotes around texts that hold the separator.</source>
      <translation>请给含有分隔符的文本加上引号。</translation>
    </message>
    <message>
      <source>Put quotes around words that hold the separator.</source>
      <translation>请给含有分隔符的词加上引号。</translation>
    </message>
    <message>
      <source>Put the data file back as it was, or score it again.</source>
      <translation>请将数据文件恢复原样，或重新评分。</translation>
    </message>
    <message>
      <source>Put the earlier files back, or start a new run.</source>
      <translation>请还原之前的文件，或新建运行。</translation>
    </message>
    <message>
      <source>Put the earlier value back, or start a new run with the new one.</source>
      <translation>请改回原来的值，或用新值新建运行。</translation>
    </message>
    <message>
      <source>Put the file back as it was, or score it again with "fettle evaluate --out".</source>
      <translation>请将文件恢复原样，或用“fettle evaluate --out”重新评分。</translation>
    </message>
    <message>
      <source>Put the file back as it was: {path}.</source>
      <translation>请将文件恢复原样：{path}。</translation>
    </message>
    <message>
      <source>Put the file back from a backup, or start a new run. If you remove {path}, a resume starts from the first step.</source>
      <translation>请从备份还原该文件，或新建运行。如果移除 {path}，恢复运行时将从第一步开始。</translation>
    </message>
    <message>
      <source>Put the model's folder back where it was, or fetch it if it is still on a host.</source>
      <translation>请将模型文件夹放回原处；如果它仍在主机上，请将其取回。</translation>
    </message>
    <message>
      <source>Put the texts into one table, or copy the folder to the host and train there.</source>
      <translation>请将文本放入一个表格，或将文件夹复制到主机并在那里训练。</translation>
    </message>
    <message>
      <source>Put the tokenizer that this model was trained with into its folder.</source>
      <translation>请将训练此模型时所用的分词器放入其文件夹。</translation>
    </message>
    <message>
      <source>Put your key on it with "ssh-copy-id {host}", or unlock the key with "ssh-add". If the host asks for a password or a code, run "fettle connect {host}" in a terminal.</source>
      <translation>请用“ssh-copy-id {host}”将您的密钥放到主机上，或用“ssh-add”解锁密钥。如果主机要求密码或验证码，请在终端中运行“fettle connect {host}”。</translation>
    </message>
    <message>
      <source>Quantization</source>
      <translation>量化</translation>
    </message>
    <message>
      <source>Queries</source>
      <translation>查询</translation>
    </message>
    <message>
      <source>Queries, worst first</source>
      <translation>查询（最差的在前）</translation>
    </message>
    <message>
      <source>Query</source>
      <translation>查询</translation>
    </message>
    <message>
      <source>Query prompt</source>
      <translation>查询提示词</translation>
    </message>
    <message>
      <source>Queue</source>
      <translation>队列</translation>
    </message>
    <message>
      <source>Queue on %1</source>
      <translation>%1 上的队列</translation>
    </message>
    <message>
      <source>Queued</source>
      <translation>排队中</translation>
    </message>
    <message>
      <source>Quick audit</source>
      <translation>快速审查</translation>
    </message>
    <message>
      <source>Quick audit of {file}</source>
      <translation>快速审查 {file}</translation>
    </message>
    <message>
      <source>Quick, even on a CPU</source>
      <translation>速度快，CPU 也适用</translation>
    </message>
    <message>
      <source>Quick, many languages</source>
      <translation>速度快，多语言</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Quoting</source>
      <translation>引号规则</translation>
    </message>
    <message>
      <source>Raise --max-new-tokens if the model has room for more. An answer that never ends may need more training.</source>
      <translation>如果模型还能容纳更多，请调高 --max-new-tokens。回答始终不结束，可能说明需要更多训练。</translation>
    </message>
    <message>
      <source>Raise it.</source>
      <translation>请调高该值。</translation>
    </message>
    <message>
      <source>Raise model.max_length where the model allows it, or choose with model.truncation which part is kept.</source>
      <translation>可在模型允许的范围内调高 model.max_length，或用 model.truncation 选择保留的部分。</translation>
    </message>
    <message>
      <source>Raise model.max_length where the model allows it, or shorten those rows. To lose the start of the prompt and keep the answer, set model.truncation to tail.</source>
      <translation>请在模型允许的范围内调高 model.max_length，或缩短这些行。若要舍弃提示词开头而保留回答，请将 model.truncation 设为 tail。</translation>
    </message>
    <message>
      <source>Raise model.max_length, and check that the chat template writes the assistant's turns.</source>
      <translation>请调高 model.max_length，并确认对话模板会写出助手的发言。</translation>
    </message>
    <message>
      <source>Raises it</source>
      <translation>使其升高</translation>
    </message>
    <message>
      <source>Random head</source>
      <translation>随机分类头</translation>
    </message>
    <message>
      <source>Read it this way</source>
      <translation>按此读取</translation>
    </message>
    <message>
      <source>Read the texts</source>
      <translation>读取文本</translation>
    </message>
    <message>
      <source>Read whole</source>
      <translation>完整读取</translation>
    </message>
    <message>
      <source>Reading passage %1 of %2</source>
      <translation>正在读取段落 %1 / %2</translation>
    </message>
    <message>
      <source>Reading the results…</source>
      <translation>正在读取结果…</translation>
    </message>
    <message>
      <source>Reading the texts</source>
      <translation>正在读取文本</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>就绪</translation>
    </message>
    <message>
      <source>Ready: %1 M parameters, reading up to %2 tokens.</source>
      <translation>已就绪：%1 M 参数，最多读取 %2 个词元。</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>召回率</translation>
    </message>
    <message>
      <source>Recall@10</source>
      <translation>Recall@10</translation>
    </message>
    <message>
      <source>Recent runs</source>
      <translation>最近的运行</translation>
    </message>
    <message>
      <source>Recipe</source>
      <translation>训练方法</translation>
    </message>
    <message>
      <source>Recommended</source>
      <translation>推荐</translation>
    </message>
    <message>
      <source>Recommended models</source>
      <translation>推荐模型</translation>
    </message>
    <message>
      <source>Recompute activations</source>
      <translation>重算激活值</translation>
    </message>
    <message>
      <source>Recompute activations, lower model.max_length, shard over more devices, offload the optimizer, or choose LoRA or a smaller model.</source>
      <translation>请重算激活值、调低 model.max_length、分片到更多设备、卸载优化器，或选用 LoRA 或更小的模型。</translation>
    </message>
    <message>
      <source>Records a step's kernels and replays them, which makes short steps faster on a GPU. Automatic uses them where they help. On a CPU, true computes with the same padded shapes and gains nothing.</source>
      <translation>记录一步中的内核并重放，可加快 GPU 上耗时短的步。自动：在有帮助时使用。在 CPU 上，true 会按相同的填充形状计算，没有任何收益。</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Reference</source>
      <translation>参考答案</translation>
    </message>
    <message>
      <source>Refuse to train</source>
      <translation>拒绝训练</translation>
    </message>
    <message>
      <source>Regression</source>
      <translation>回归</translation>
    </message>
    <message>
      <source>Rejected</source>
      <translation>被拒</translation>
    </message>
    <message>
      <source>Relabel</source>
      <translation>改标签</translation>
    </message>
    <message>
      <source>Relabel %1</source>
      <translation>改 %1 行的标签</translation>
    </message>
    <message>
      <source>Relabel…</source>
      <translation>改标签…</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove any rows that nobody has labelled yet.</source>
      <translation>请移除尚无人标注的行。</translation>
    </message>
    <message>
      <source>Remove from the list</source>
      <translation>从列表中移除</translation>
    </message>
    <message>
      <source>Remove it from the file. If it is a row of data, move it among the others.</source>
      <translation>请将其从文件中删除。如果它是数据行，请把它移到其他行之间。</translation>
    </message>
    <message>
      <source>Remove it, or set data.task.</source>
      <translation>请移除该项，或设置 data.task。</translation>
    </message>
    <message>
      <source>Remove it, or set {needed}.</source>
      <translation>请移除该项，或设置 {needed}。</translation>
    </message>
    <message>
      <source>Remove one of them.</source>
      <translation>请移除其中之一。</translation>
    </message>
    <message>
      <source>Remove that passage from the wrong ones.</source>
      <translation>请将该段落从错误段落中删除。</translation>
    </message>
    <message>
      <source>Remove the repeated texts: they make the metrics look better than the model is.</source>
      <translation>请移除重复的文本：它们会使指标高于模型的实际水平。</translation>
    </message>
    <message>
      <source>Remove the unlabelled texts</source>
      <translation>移除无标签文本</translation>
    </message>
    <message>
      <source>Remove training.max_steps, or search that.</source>
      <translation>请移除 training.max_steps，或改为搜索该选项。</translation>
    </message>
    <message>
      <source>Removes the labels of all accepted rows.</source>
      <translation>移除所有已接受行的标签。</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <source>Rename the file if it is one of those, or save the model for PyTorch with save_pretrained().</source>
      <translation>如果该文件就是其中之一，请重命名；否则请用 save_pretrained() 将模型保存为 PyTorch 格式。</translation>
    </message>
    <message>
      <source>Rename, or merge into…</source>
      <translation>重命名或合并到…</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Replace the set-up “%1”?</source>
      <translation>要替换方案“%1”吗？</translation>
    </message>
    <message>
      <source>Report on {run}</source>
      <translation>{run} 的报告</translation>
    </message>
    <message>
      <source>Report…</source>
      <translation>报告…</translation>
    </message>
    <message>
      <source>Repository: name, or owner/name</source>
      <translation>仓库：名称，或所有者/名称</translation>
    </message>
    <message>
      <source>Rerank search results</source>
      <translation>重排搜索结果</translation>
    </message>
    <message>
      <source>Reranking</source>
      <translation>重排序</translation>
    </message>
    <message>
      <source>Reranking, even on a CPU</source>
      <translation>重排序，CPU 也适用</translation>
    </message>
    <message>
      <source>Reset all</source>
      <translation>全部重置</translation>
    </message>
    <message>
      <source>Resize</source>
      <translation>调整范围</translation>
    </message>
    <message>
      <source>Restarts</source>
      <translation>重启次数</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>还原</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Results appear when it ends, or when you stop it.</source>
      <translation>运行结束或被您停止后，即会显示结果。</translation>
    </message>
    <message>
      <source>Results to rerank</source>
      <translation>重排序结果数</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Resume it to go on from its last checkpoint.</source>
      <translation>恢复运行即可从上一个检查点继续。</translation>
    </message>
    <message>
      <source>Resume it to start it after all.</source>
      <translation>若仍要开始，请恢复该运行。</translation>
    </message>
    <message>
      <source>Resume it. The vectors that were computed until then are kept.</source>
      <translation>请恢复运行。此前算出的向量会保留。</translation>
    </message>
    <message>
      <source>Return chooses, and Escape closes.</source>
      <translation>按回车键选择，按 Esc 键关闭。</translation>
    </message>
    <message>
      <source>Return resizes the entity to the selection.</source>
      <translation>按回车将实体调整为所选范围。</translation>
    </message>
    <message>
      <source>Return sends, and Shift+Return starts a new line.</source>
      <translation>按回车发送，按 Shift+回车换行。</translation>
    </message>
    <message>
      <source>Return takes the audit's suggestion.</source>
      <translation>按回车采纳审查的建议。</translation>
    </message>
    <message>
      <source>Retype</source>
      <translation>改类型</translation>
    </message>
    <message>
      <source>Review them again</source>
      <translation>重新复核</translation>
    </message>
    <message>
      <source>Review those rows.</source>
      <translation>请复查这些行。</translation>
    </message>
    <message>
      <source>Reviews, as accurately as possible</source>
      <translation>评论，力求准确</translation>
    </message>
    <message>
      <source>Revision</source>
      <translation>修订版本</translation>
    </message>
    <message>
      <source>Reward accuracy</source>
      <translation>奖励准确率</translation>
    </message>
    <message>
      <source>Reward margin</source>
      <translation>奖励差值</translation>
    </message>
    <message>
      <source>Rewards are measured against a reference model, and this model names none.</source>
      <translation>奖励以参考模型为基准衡量，而此模型未指定参考模型。</translation>
    </message>
    <message>
      <source>Rewards are measured against {name}, which cannot be opened. {cause}</source>
      <translation>奖励以 {name} 为基准衡量，但无法打开它。{cause}</translation>
    </message>
    <message>
      <source>Rewards are measured against {name}, whose weights are no longer those that the run started from.</source>
      <translation>奖励以 {name} 为基准衡量，但其权重已与运行开始时不同。</translation>
    </message>
    <message>
      <source>Right</source>
      <translation>正确</translation>
    </message>
    <message>
      <source>Right passage</source>
      <translation>正确段落</translation>
    </message>
    <message>
      <source>Row limit</source>
      <translation>行数上限</translation>
    </message>
    <message>
      <source>Row {row} has a cell in "{column}" that is longer than a spreadsheet's limit of {limit} characters.</source>
      <translation>第 {row} 行“{column}”列的单元格超过了电子表格 {limit} 个字符的上限。</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Rows</source>
      <comment>tab</comment>
      <translation>数据行</translation>
    </message>
    <message>
      <source>Rows answered</source>
      <translation>回答的行数</translation>
    </message>
    <message>
      <source>Rows to train on</source>
      <translation>训练行数</translation>
    </message>
    <message>
      <source>Rows to train on + rows to validate with</source>
      <translation>训练行数 + 验证行数</translation>
    </message>
    <message>
      <source>Rows, worst first: %1</source>
      <translation>行（最差的在前）：%1</translation>
    </message>
    <message>
      <source>Rows: %1</source>
      <translation>行数：%1</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Run "./run package" on the same commit on any machine, and give the .tar.gz that it makes to "fettle install --host {host} --package FILE". Or run "./run build" here first.</source>
      <translation>在任意机器上对同一提交运行“./run package”，再把生成的 .tar.gz 交给“fettle install --host {host} --package FILE”。或者先在本机运行“./run build”。</translation>
    </message>
    <message>
      <source>Run "fettle --help", or a command with --help.</source>
      <translation>请运行“fettle --help”，或在命令后加 --help。</translation>
    </message>
    <message>
      <source>Run "fettle connect {host}" in a terminal, and accept the key if its fingerprint is the one that the host's administrator gives.</source>
      <translation>请在终端中运行“fettle connect {host}”；若密钥指纹与主机管理员提供的一致，再接受该密钥。</translation>
    </message>
    <message>
      <source>Run "fettle doctor", which tries NCCL's switches. NCCL_DEBUG=INFO puts more in {log}.</source>
      <translation>请运行“fettle doctor”，它会尝试 NCCL 的各项开关。NCCL_DEBUG=INFO 可在 {log} 中记录更多信息。</translation>
    </message>
    <message>
      <source>Run "fettle fetch" on it first, or use that host.</source>
      <translation>请先对其运行“fettle fetch”，或使用该主机。</translation>
    </message>
    <message>
      <source>Run "fettle fetch" on the run's folder.</source>
      <translation>请对运行文件夹执行“fettle fetch”。</translation>
    </message>
    <message>
      <source>Run "fettle hosts" to see the list.</source>
      <translation>请运行“fettle hosts”查看列表。</translation>
    </message>
    <message>
      <source>Run "fettle install --host {host}", and check that its login scripts wait for no input.</source>
      <translation>请运行“fettle install --host {host}”，并确认其登录脚本不会等待输入。</translation>
    </message>
    <message>
      <source>Run "fettle install --host {host}", or give the path of the same version in FETTLE_REMOTE.</source>
      <translation>请运行“fettle install --host {host}”，或在 FETTLE_REMOTE 中指定相同版本的路径。</translation>
    </message>
    <message>
      <source>Run "fettle install --host {host}", or give the program's path there in FETTLE_REMOTE.</source>
      <translation>请运行“fettle install --host {host}”，或在 FETTLE_REMOTE 中指定程序在主机上的路径。</translation>
    </message>
    <message>
      <source>Run "fettle setup" (in a clone, "./run build") on this machine, with FETTLE_TORCH_DIR and FETTLE_LIBTORCH unset. If that does not help, update the driver.</source>
      <translation>请取消 FETTLE_TORCH_DIR 和 FETTLE_LIBTORCH，并在本机运行“fettle setup”（在克隆的仓库中为“./run build”）。如果无效，请更新驱动。</translation>
    </message>
    <message>
      <source>Run "fettle setup", or build again.</source>
      <translation>请运行“fettle setup”，或重新构建。</translation>
    </message>
    <message>
      <source>Run "fettle setup", which fetches it. With --without-libtorch, it fetches nothing else.</source>
      <translation>请运行“fettle setup”下载。加上 --without-libtorch 则不会下载其他内容。</translation>
    </message>
    <message>
      <source>Run "fettle setup", which fetches {download} GB, or set FETTLE_TORCH_DIR to its torch folder. Work on another machine, with --host, needs neither.</source>
      <translation>请运行“fettle setup”（将下载 {download} GB），或将 FETTLE_TORCH_DIR 设为该版本的 torch 文件夹。用 --host 在其他机器上工作时，两者都不需要。</translation>
    </message>
    <message>
      <source>Run "git lfs pull" in the model's folder, or give the model's Hub name.</source>
      <translation>请在模型文件夹中运行“git lfs pull”，或指定模型的 Hub 名称。</translation>
    </message>
    <message>
      <source>Run "{command}" on this machine, with FETTLE_TORCH_DIR and FETTLE_LIBTORCH unset. It fetches the build that fits.</source>
      <translation>请取消 FETTLE_TORCH_DIR 和 FETTLE_LIBTORCH，并在本机运行“{command}”。它会下载合适的构建。</translation>
    </message>
    <message>
      <source>Run it with "fettle serve", or load it in transformers.</source>
      <translation>请用“fettle serve”运行，或在 transformers 中加载。</translation>
    </message>
    <message>
      <source>Run the saved model on a larger card or the CPU, or load its adapter over a 4-bit base with peft.</source>
      <translation>请在更大的显卡或 CPU 上运行保存的模型，或用 peft 将其适配器加载到 4 位基础模型上。</translation>
    </message>
    <message>
      <source>Running</source>
      <translation>运行中</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>SSH host, such as me@gpu1</source>
      <translation>SSH 主机，例如 me@gpu1</translation>
    </message>
    <message>
      <source>Save a cleaned copy…</source>
      <translation>保存清理后的副本…</translation>
    </message>
    <message>
      <source>Save as PNG, PDF or CSV</source>
      <translation>另存为 PNG、PDF 或 CSV</translation>
    </message>
    <message>
      <source>Save the config</source>
      <translation>保存配置</translation>
    </message>
    <message>
      <source>Save the config as…</source>
      <translation>配置另存为…</translation>
    </message>
    <message>
      <source>Save the data's outline, the settings, the curves and the scores as one HTML file.</source>
      <translation>将数据概况、设置、曲线和得分保存为一个 HTML 文件。</translation>
    </message>
    <message>
      <source>Save the file again with its texts, or set data.text to another column.</source>
      <translation>请重新保存含有文本的文件，或将 data.text 设为其他列。</translation>
    </message>
    <message>
      <source>Save the one that you want with save_pretrained().</source>
      <translation>请用 save_pretrained() 保存所需的那一个。</translation>
    </message>
    <message>
      <source>Save the table as CSV, XLSX, JSON Lines or Parquet.</source>
      <translation>请将表格保存为 CSV、XLSX、JSON Lines 或 Parquet。</translation>
    </message>
    <message>
      <source>Save them as text files. To train on a table, give that file alone.</source>
      <translation>请将它们另存为文本文件。若要用表格训练，请单独指定该文件。</translation>
    </message>
    <message>
      <source>Saved precision</source>
      <translation>保存精度</translation>
    </message>
    <message>
      <source>Saved to %1</source>
      <translation>已保存到 %1</translation>
    </message>
    <message>
      <source>Saved to {out}</source>
      <translation>已保存到 {out}</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <source>Saving in {precision} raised the validation loss from {before} to {after}. The run's scores are those of the saved model.</source>
      <translation>以 {precision} 保存使验证损失从 {before} 升至 {after}。本次运行的得分以保存的模型为准。</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <source>Say which with data.header.</source>
      <translation>请用 data.header 指明。</translation>
    </message>
    <message>
      <source>Schedule</source>
      <translation>学习率调度</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>得分</translation>
    </message>
    <message>
      <source>Score</source>
      <comment>verb</comment>
      <translation>评分</translation>
    </message>
    <message>
      <source>Score a file…</source>
      <translation>对文件评分…</translation>
    </message>
    <message>
      <source>Score a labelled file with fettle evaluate --out, and give that folder with --on.</source>
      <translation>请用 fettle evaluate --out 对带标签的文件评分，再用 --on 指定该文件夹。</translation>
    </message>
    <message>
      <source>Score a model</source>
      <translation>模型评分</translation>
    </message>
    <message>
      <source>Score the file under Results, or with fettle evaluate, which can use another device.</source>
      <translation>请在“结果”中对该文件评分，或使用 fettle evaluate，它可以改用其他设备。</translation>
    </message>
    <message>
      <source>Score the file under Results, or with fettle evaluate.</source>
      <translation>请在“结果”中或用 fettle evaluate 对该文件评分。</translation>
    </message>
    <message>
      <source>Score the file with this model, and give that folder with --on.</source>
      <translation>请用此模型对该文件评分，再用 --on 指定所得文件夹。</translation>
    </message>
    <message>
      <source>Score them on labelled data before you rely on them.</source>
      <translation>在依赖它们之前，请先用带标签的数据评分。</translation>
    </message>
    <message>
      <source>Score {file}</source>
      <translation>对 {file} 评分</translation>
    </message>
    <message>
      <source>Scores differ by at most %1.</source>
      <translation>得分最多相差 %1。</translation>
    </message>
    <message>
      <source>Scoring the rows with the starting model… %1 %</source>
      <translation>正在用起始模型为各行评分… %1%</translation>
    </message>
    <message>
      <source>Scoring the test file…</source>
      <translation>正在对测试文件评分…</translation>
    </message>
    <message>
      <source>Scoring the untuned model…</source>
      <translation>正在为未微调的模型评分…</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Search on %1</source>
      <translation>在 %1 上搜索</translation>
    </message>
    <message>
      <source>Search options of the model or of training. To try others, queue a sweep.</source>
      <translation>请搜索模型或训练的选项。若要尝试其他选项，请将参数扫描加入队列。</translation>
    </message>
    <message>
      <source>Search over your own documents</source>
      <translation>搜索自己的文档</translation>
    </message>
    <message>
      <source>Search the passages of this run's data</source>
      <translation>搜索本次运行数据中的段落</translation>
    </message>
    <message>
      <source>Search your own documents</source>
      <translation>搜索您自己的文档</translation>
    </message>
    <message>
      <source>Searches and cross-validations</source>
      <translation>搜索和交叉验证</translation>
    </message>
    <message>
      <source>Searching training.epochs would change nothing, because training.max_steps decides.</source>
      <translation>搜索 training.epochs 不会有任何效果，因为以 training.max_steps 为准。</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>正在搜索…</translation>
    </message>
    <message>
      <source>Second text</source>
      <translation>第二文本</translation>
    </message>
    <message>
      <source>Seconds that a run may make no progress before it is ended. Each layer counts as progress, so a slow step is not a stall.</source>
      <translation>运行没有进展多少秒后被终止。每一层都算作进展，因此较慢的一步不算停滞。</translation>
    </message>
    <message>
      <source>See "ulimit -a", and the container's limits on memory and processes.</source>
      <translation>请查看“ulimit -a”，以及容器的内存和进程数限制。</translation>
    </message>
    <message>
      <source>See what else uses that device, or leave it out.</source>
      <translation>请查看还有什么在使用该设备，或不使用它。</translation>
    </message>
    <message>
      <source>See what would go with --list. Then answer yes in a terminal, or add --yes.</source>
      <translation>请用 --list 查看将上传的内容，然后在终端中回答 yes，或加上 --yes。</translation>
    </message>
    <message>
      <source>See who uses it with "fettle devices", and choose a free one.</source>
      <translation>请用“fettle devices”查看占用者，并选择空闲的显卡。</translation>
    </message>
    <message>
      <source>See who uses {count|it|them} with "fettle devices", or queue the run until a GPU is free.</source>
      <translation>请用“fettle devices”查看谁在使用这 {count} 个 GPU，或将运行加入队列，等待 GPU 空闲。</translation>
    </message>
    <message>
      <source>See {log}, and run "fettle selftest {device}". "fettle resume" goes on from the last checkpoint.</source>
      <translation>请查看 {log}，并运行“fettle selftest {device}”。“fettle resume”可从上一个检查点继续。</translation>
    </message>
    <message>
      <source>See {log}. If the machine is only slow, raise hardware.stall_seconds. "fettle resume" goes on from the last checkpoint.</source>
      <translation>请查看 {log}。如果只是机器较慢，请调高 hardware.stall_seconds。“fettle resume”可从上一个检查点继续。</translation>
    </message>
    <message>
      <source>See {log}. It needs Python 3 with its venv module, a network, and {disk} GB of disk.</source>
      <translation>请查看 {log}。需要带 venv 模块的 Python 3、网络和 {disk} GB 磁盘空间。</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <source>Seeds</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <source>Select a row to read it here.</source>
      <translation>选择一行即可在此阅读。</translation>
    </message>
    <message>
      <source>Select all</source>
      <translation>全选</translation>
    </message>
    <message>
      <source>Select two or more to compare them. Double-click a name or a note to change it.</source>
      <translation>选择两项或更多即可比较。双击名称或备注可修改。</translation>
    </message>
    <message>
      <source>Select words to mark them. Ctrl+↓ goes to the next entity.</source>
      <translation>选中词语即可标记。按 Ctrl+↓ 转到下一个实体。</translation>
    </message>
    <message>
      <source>Semicolon</source>
      <translation>分号</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>发送</translation>
    </message>
    <message>
      <source>Send a message below, and the model answers here.</source>
      <translation>在下方发送消息，模型会在此处回答。</translation>
    </message>
    <message>
      <source>Send a pair as ["a", "b"], and several as [["a", "b"], ["c", "d"]].</source>
      <translation>单个文本对请以 ["a", "b"] 发送，多个请以 [["a", "b"], ["c", "d"]] 发送。</translation>
    </message>
    <message>
      <source>Send a text as "a", and several as ["a", "b"].</source>
      <translation>单个文本请以 "a" 发送，多个请以 ["a", "b"] 发送。</translation>
    </message>
    <message>
      <source>Send the header "Authorization: Bearer TOKEN".</source>
      <translation>请发送请求头“Authorization: Bearer TOKEN”。</translation>
    </message>
    <message>
      <source>Send valid HTTP/1.1 with short headers, and without long pauses.</source>
      <translation>请发送有效的 HTTP/1.1 请求，请求头要短，中途不要长时间停顿。</translation>
    </message>
    <message>
      <source>Sending %1 to %2 for the checks: %3 of %4</source>
      <translation>正在将 %1 发送到 %2 以进行检查：%3 / %4</translation>
    </message>
    <message>
      <source>Separated by commas</source>
      <translation>以逗号分隔</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <source>Serve</source>
      <translation>部署</translation>
    </message>
    <message>
      <source>Set MASTER_PORT to a free one.</source>
      <translation>请将 MASTER_PORT 设为空闲端口。</translation>
    </message>
    <message>
      <source>Set NCCL_P2P_DISABLE=1. "fettle doctor" tries that.</source>
      <translation>请设置 NCCL_P2P_DISABLE=1。“fettle doctor”会尝试此设置。</translation>
    </message>
    <message>
      <source>Set NCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME to one that "fettle doctor" lists, or unset them.</source>
      <translation>请将 NCCL_SOCKET_IFNAME 和 GLOO_SOCKET_IFNAME 设为“fettle doctor”列出的接口，或取消它们。</translation>
    </message>
    <message>
      <source>Set data.date_order to day_first, month_first or year_first.</source>
      <translation>请将 data.date_order 设为 day_first、month_first 或 year_first。</translation>
    </message>
    <message>
      <source>Set data.decimal_mark to the mark that starts a fraction in this file.</source>
      <translation>请将 data.decimal_mark 设为此文件中用作小数点的符号。</translation>
    </message>
    <message>
      <source>Set data.label to one column for each of the model's labels.</source>
      <translation>请在 data.label 中为模型的每个标签各指定一列。</translation>
    </message>
    <message>
      <source>Set data.label to one of them.</source>
      <translation>请将 data.label 设为其中之一。</translation>
    </message>
    <message>
      <source>Set data.label to the one to train on.</source>
      <translation>请将 data.label 设为要用于训练的列。</translation>
    </message>
    <message>
      <source>Set data.label to the right column or columns.</source>
      <translation>请将 data.label 设为正确的一列或多列。</translation>
    </message>
    <message>
      <source>Set data.label to the right column.</source>
      <translation>请将 data.label 设为正确的列。</translation>
    </message>
    <message>
      <source>Set data.label_names to a file that lists the tags, such as O, B-PER and I-PER.</source>
      <translation>请将 data.label_names 设为列出各标记（如 O、B-PER 和 I-PER）的文件。</translation>
    </message>
    <message>
      <source>Set data.merge_labels to treat them as one, or correct {count|this row|these # rows}.</source>
      <translation>请设置 data.merge_labels 将它们视为同一标签，或更正这 {count} 行。</translation>
    </message>
    <message>
      <source>Set data.pool to a file of texts without labels.</source>
      <translation>请将 data.pool 设为无标签文本的文件。</translation>
    </message>
    <message>
      <source>Set data.sheet to one of them.</source>
      <translation>请将 data.sheet 设为其中之一。</translation>
    </message>
    <message>
      <source>Set data.sheet to the one to train on.</source>
      <translation>请将 data.sheet 设为要用于训练的表格。</translation>
    </message>
    <message>
      <source>Set data.sheet to the table to train on. If they are texts in a folder per class, unpack them.</source>
      <translation>请将 data.sheet 设为要用于训练的表格。如果是按类别分文件夹存放的文本，请先解压。</translation>
    </message>
    <message>
      <source>Set data.system_turns to merge, which puts its text before the user's first turn.</source>
      <translation>请将 data.system_turns 设为 merge，其文本会放到用户的第一条发言之前。</translation>
    </message>
    <message>
      <source>Set data.task to chat to have it write those answers, or to the kind of label to keep the classifier.</source>
      <translation>若要让模型写出这些回答，请将 data.task 设为 chat；若要保留分类器，请设为标签的类型。</translation>
    </message>
    <message>
      <source>Set data.task to chat. If another column does hold labels, set data.label to it.</source>
      <translation>请将 data.task 设为 chat。如果另有一列确实是标签，请将 data.label 设为该列。</translation>
    </message>
    <message>
      <source>Set data.task to single_label if that is what the labels are.</source>
      <translation>如果标签确属此类，请将 data.task 设为 single_label。</translation>
    </message>
    <message>
      <source>Set data.task to the one that is meant.</source>
      <translation>请将 data.task 设为所需的任务。</translation>
    </message>
    <message>
      <source>Set data.task to token_classification. If another column is a label, set data.label to it.</source>
      <translation>请将 data.task 设为 token_classification。如果另一列是标签，请将 data.label 设为该列。</translation>
    </message>
    <message>
      <source>Set data.text to the column of words.</source>
      <translation>请将 data.text 设为词所在的列。</translation>
    </message>
    <message>
      <source>Set data.text to the queries, and data.label to the right passage followed by any wrong ones.</source>
      <translation>请将 data.text 设为查询，将 data.label 设为正确段落，其后可跟错误段落。</translation>
    </message>
    <message>
      <source>Set data.text to the right column, and data.text_pair if the model should read two.</source>
      <translation>请将 data.text 设为正确的列；如果模型应读取两列，再设置 data.text_pair。</translation>
    </message>
    <message>
      <source>Set data.unlabelled to keep to train on {count|it|them}, or to skip to leave {count|it|them} out.</source>
      <translation>将 data.unlabelled 设为 keep 可用这 {count} 行训练，设为 skip 则将其略去。</translation>
    </message>
    <message>
      <source>Set data.validation to a fraction or a file.</source>
      <translation>请将 data.validation 设为比例或文件。</translation>
    </message>
    <message>
      <source>Set data.validation to a fraction, or keep the two files apart yourself.</source>
      <translation>请将 data.validation 设为比例，或自行确保两个文件互不重叠。</translation>
    </message>
    <message>
      <source>Set eos_token in its tokenizer_config.json, or choose another model.</source>
      <translation>请在其 tokenizer_config.json 中设置 eos_token，或选择其他模型。</translation>
    </message>
    <message>
      <source>Set it to a file of texts.</source>
      <translation>请将其设为包含文本的文件。</translation>
    </message>
    <message>
      <source>Set it to {expected}.</source>
      <translation>请设为：{expected}。</translation>
    </message>
    <message>
      <source>Set model.max_length to the length of your longest examples, or add the tokenizer's files.</source>
      <translation>请将 model.max_length 设为最长样本的长度，或添加分词器文件。</translation>
    </message>
    <message>
      <source>Set model.name to a decoder, such as {model}.</source>
      <translation>请将 model.name 设为解码器，例如 {model}。</translation>
    </message>
    <message>
      <source>Set model.name to an encoder, such as {model}.</source>
      <translation>请将 model.name 设为编码器，例如 {model}。</translation>
    </message>
    <message>
      <source>Set model.pooling to choose another. A model that was made for embeddings needs far less data.</source>
      <translation>可设置 model.pooling 选择其他方式。专为嵌入设计的模型所需数据少得多。</translation>
    </message>
    <message>
      <source>Set model.quantization to none. If the model then does not fit, add devices.</source>
      <translation>请将 model.quantization 设为 none。如果模型因此放不下，请增加设备。</translation>
    </message>
    <message>
      <source>Set model.truncation to "tail", or to "head" if that is what you want.</source>
      <translation>请将 model.truncation 设为“tail”；如果确实要保留开头，请设为“head”。</translation>
    </message>
    <message>
      <source>Set model.tuning to lora, or remove LoRA's options.</source>
      <translation>请将 model.tuning 设为 lora，或移除 LoRA 选项。</translation>
    </message>
    <message>
      <source>Set that in the environment of every run. A hang without it often comes from the IOMMU or from ACS.</source>
      <translation>请在每次运行的环境中设置。不设置时出现的卡死通常源于 IOMMU 或 ACS。</translation>
    </message>
    <message>
      <source>Set the partition, account, GPUs and time limit with "fettle hosts add {host}". To train on the host itself, give that command --no-slurm.</source>
      <translation>请用“fettle hosts add {host}”设置分区、账户、GPU 和时间限制。若要直接在主机上训练，请为该命令加上 --no-slurm。</translation>
    </message>
    <message>
      <source>Set to %1</source>
      <translation>设为 %1</translation>
    </message>
    <message>
      <source>Set training.batch_size to the number of examples per step that you mean.</source>
      <translation>请将 training.batch_size 设为所需的每步样本数。</translation>
    </message>
    <message>
      <source>Set training.recipe to plain, or take a BERT, DistilBERT, RoBERTa, XLM-RoBERTa or MPNet model.</source>
      <translation>请将 training.recipe 设为 plain，或使用 BERT、DistilBERT、RoBERTa、XLM-RoBERTa 或 MPNet 模型。</translation>
    </message>
    <message>
      <source>Set training.recipe to plain, or train without LoRA.</source>
      <translation>请将 training.recipe 设为 plain，或不使用 LoRA 训练。</translation>
    </message>
    <message>
      <source>Set training.recipe to plain.</source>
      <translation>请将 training.recipe 设为 plain。</translation>
    </message>
    <message>
      <source>Set up a run</source>
      <translation>设置运行</translation>
    </message>
    <message>
      <source>Set {option} to a column's name, or to its number from 0. If the columns are wrong, set data.separator. For plain text, set data.task to language_modeling. If the texts still need labels, start with "Label texts" in the window, or with fettle suggest.</source>
      <translation>请将 {option} 设为列名或从 0 起的列号。如果分列有误，请设置 data.separator。若是纯文本，请将 data.task 设为 language_modeling。如果文本还需要标签，请从窗口中的“标注文本”或 fettle suggest 开始。</translation>
    </message>
    <message>
      <source>Set {option} to one of them; the nearest is "{nearest}".</source>
      <translation>请将 {option} 设为其中之一；最接近的是“{nearest}”。</translation>
    </message>
    <message>
      <source>Set-ups</source>
      <translation>方案</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Settle them in the labelling tool, and export again.</source>
      <translation>请在标注工具中裁定后重新导出。</translation>
    </message>
    <message>
      <source>Several columns are chosen for the answers, and a dialogue has one.</source>
      <translation>为回答选择了多列，但对话只能有一列回答。</translation>
    </message>
    <message>
      <source>Several labels per text, or annotators' votes</source>
      <translation>每条文本多个标签，或标注者投票</translation>
    </message>
    <message>
      <source>Several machines must be told the same run folder.</source>
      <translation>多台机器必须指定同一个运行文件夹。</translation>
    </message>
    <message>
      <source>Shard size in MB</source>
      <translation>分片大小（MB）</translation>
    </message>
    <message>
      <source>Sharding</source>
      <translation>分片</translation>
    </message>
    <message>
      <source>Share of the rows answered</source>
      <translation>已回答行的比例</translation>
    </message>
    <message>
      <source>Share that is right</source>
      <translation>正确比例</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>Sheet "{sheet}" is larger than the limit of {millions} million cells.</source>
      <translation>工作表“{sheet}”超过了 {millions} 百万个单元格的上限。</translation>
    </message>
    <message>
      <source>Shell script</source>
      <translation>Shell 脚本</translation>
    </message>
    <message>
      <source>Shorten it, or set "truncate" to true.</source>
      <translation>请将其缩短，或将 "truncate" 设为 true。</translation>
    </message>
    <message>
      <source>Shorten the prompt, or leave out earlier turns.</source>
      <translation>请缩短提示词，或去掉较早的发言。</translation>
    </message>
    <message>
      <source>Shortly before this limit, the run saves and joins the queue again.</source>
      <translation>快到此时限时，运行会保存并重新排队。</translation>
    </message>
    <message>
      <source>Show all mistakes</source>
      <translation>显示所有错误</translation>
    </message>
    <message>
      <source>Show all rows</source>
      <translation>显示所有行</translation>
    </message>
    <message>
      <source>Show all runs</source>
      <translation>显示所有运行</translation>
    </message>
    <message>
      <source>Show in Rows</source>
      <translation>在“数据行”中显示</translation>
    </message>
    <message>
      <source>Show rows</source>
      <translation>显示行</translation>
    </message>
    <message>
      <source>Show the files</source>
      <translation>显示文件</translation>
    </message>
    <message>
      <source>Show tokens</source>
      <translation>显示词元</translation>
    </message>
    <message>
      <source>Shows the text as the model gets it.</source>
      <translation>按模型接收到的形式显示文本。</translation>
    </message>
    <message>
      <source>Shuffle</source>
      <translation>打乱顺序</translation>
    </message>
    <message>
      <source>Similarity scale</source>
      <translation>相似度缩放</translation>
    </message>
    <message>
      <source>Since step {step} the validation loss has risen while the training loss fell.</source>
      <translation>自第 {step} 步起，验证损失上升而训练损失下降。</translation>
    </message>
    <message>
      <source>Single quotes</source>
      <translation>单引号</translation>
    </message>
    <message>
      <source>Single-label</source>
      <translation>单标签</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>大小</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>Skip them</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>Slurm chooses the devices when the job starts. Checks, audits and Try it use the login node.</source>
      <translation>Slurm 会在作业开始时选择设备。检查、审查和“试用”使用登录节点。</translation>
    </message>
    <message>
      <source>Slurm on {host} did not take the job: {reason}</source>
      <translation>{host} 上的 Slurm 未接受该作业：{reason}</translation>
    </message>
    <message>
      <source>Slurm's job {id} ended as {state} before its work was done. Its log ends with: {detail}</source>
      <translation>Slurm 作业 {id} 尚未完成就以 {state} 状态结束。其日志结尾为：{detail}</translation>
    </message>
    <message>
      <source>Smaller, with rounded weights</source>
      <translation>体积更小，权重经过舍入</translation>
    </message>
    <message>
      <source>Smoothing</source>
      <translation>平滑</translation>
    </message>
    <message>
      <source>Something unexpected went wrong: {detail}</source>
      <translation>发生意外错误：{detail}</translation>
    </message>
    <message>
      <source>Sort texts into classes</source>
      <translation>将文本分类</translation>
    </message>
    <message>
      <source>Span offsets</source>
      <translation>片段偏移量</translation>
    </message>
    <message>
      <source>Speaks against it</source>
      <translation>不支持该预测</translation>
    </message>
    <message>
      <source>Speaks for it</source>
      <translation>支持该预测</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>划分</translation>
    </message>
    <message>
      <source>Split by</source>
      <translation>划分依据</translation>
    </message>
    <message>
      <source>Split by group</source>
      <translation>按分组划分</translation>
    </message>
    <message>
      <source>Split by time</source>
      <translation>按时间划分</translation>
    </message>
    <message>
      <source>Split it, or leave out what the model does not read.</source>
      <translation>请将其拆分，或去掉模型不读取的内容。</translation>
    </message>
    <message>
      <source>Split it, or remove columns that are not needed.</source>
      <translation>请将其拆分，或移除不需要的列。</translation>
    </message>
    <message>
      <source>Split it, or start the server with a higher --max-body-bytes.</source>
      <translation>请将其拆分，或用更大的 --max-body-bytes 启动服务器。</translation>
    </message>
    <message>
      <source>Split it, or start the server with a higher --max-client-batch-size.</source>
      <translation>请将其拆分，或用更大的 --max-client-batch-size 启动服务器。</translation>
    </message>
    <message>
      <source>Split long documents into passages, or raise model.max_length if the model allows it.</source>
      <translation>请将长文档拆分为段落，或在模型允许的范围内调高 model.max_length。</translation>
    </message>
    <message>
      <source>Split seed</source>
      <translation>划分种子</translation>
    </message>
    <message>
      <source>Spurious</source>
      <translation>误检</translation>
    </message>
    <message>
      <source>Stall limit</source>
      <translation>停滞时限</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>开始</translation>
    </message>
    <message>
      <source>Start Fettle with "torchrun --no-python" or srun, or unset RANK and WORLD_SIZE for a run on this machine.</source>
      <translation>请用“torchrun --no-python”或 srun 启动 Fettle；若只在本机运行，请取消 RANK 和 WORLD_SIZE。</translation>
    </message>
    <message>
      <source>Start a worker for each device, or unset RANK and WORLD_SIZE to let Fettle start them.</source>
      <translation>请为每台设备启动一个工作进程，或取消 RANK 和 WORLD_SIZE，由 Fettle 启动。</translation>
    </message>
    <message>
      <source>Start again in a new folder. The runs in this one can still be opened.</source>
      <translation>请在新文件夹中重新开始。此文件夹中的运行仍可打开。</translation>
    </message>
    <message>
      <source>Start again with a lower learning rate or a longer warm-up.</source>
      <translation>请用更低的学习率或更长的预热重新开始。</translation>
    </message>
    <message>
      <source>Start again with a lower learning rate. The last checkpoint is from before this happened.</source>
      <translation>请用更低的学习率重新开始。上一个检查点保存于此问题发生之前。</translation>
    </message>
    <message>
      <source>Start it again when you are ready.</source>
      <translation>准备好后请重新开始。</translation>
    </message>
    <message>
      <source>Start it again when you are ready. Large files that have arrived whole are not sent twice.</source>
      <translation>准备好后请重新开始。已完整送达的大文件不会重复发送。</translation>
    </message>
    <message>
      <source>Start it again.</source>
      <translation>请重新启动该作业。</translation>
    </message>
    <message>
      <source>Start it again. If it ends again, check that the machine has enough free memory.</source>
      <translation>请重新启动。如果再次退出，请确认机器有足够的可用内存。</translation>
    </message>
    <message>
      <source>Start one worker for each GPU, and check CUDA_VISIBLE_DEVICES.</source>
      <translation>请为每个 GPU 启动一个工作进程，并检查 CUDA_VISIBLE_DEVICES。</translation>
    </message>
    <message>
      <source>Start over</source>
      <translation>从头开始</translation>
    </message>
    <message>
      <source>Start the run</source>
      <translation>开始运行</translation>
    </message>
    <message>
      <source>Start the server</source>
      <translation>启动服务器</translation>
    </message>
    <message>
      <source>Start the server again.</source>
      <translation>请重新启动服务器。</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>开始时间</translation>
    </message>
    <message>
      <source>Starts a new set-up that trains this run's model further, on other data.</source>
      <translation>新建一个方案，用其他数据继续训练本次运行的模型。</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Stay open</source>
      <translation>保持打开</translation>
    </message>
    <message>
      <source>Steer a chat model by preferences</source>
      <translation>用偏好引导对话模型</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>步</translation>
    </message>
    <message>
      <source>Step %1 of %2</source>
      <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>Steps between checkpoints, besides those that the clock asks for.</source>
      <translation>两个检查点之间的步数，不含定时保存的检查点。</translation>
    </message>
    <message>
      <source>Steps between evaluations. Automatic: each epoch, and for chat and plain text also each quarter of a long run. The end of a run is always evaluated.</source>
      <translation>两次评估之间的步数。自动：每轮一次；对话和纯文本的较长运行还会每完成四分之一评估一次。运行结束时总会评估。</translation>
    </message>
    <message>
      <source>Steps: %1. Epochs: %2. Peak rate: %3.</source>
      <translation>步数：%1。轮数：%2。峰值学习率：%3。</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop and save</source>
      <translation>停止并保存</translation>
    </message>
    <message>
      <source>Stop at once</source>
      <translation>立即停止</translation>
    </message>
    <message>
      <source>Stop it first, or follow it with "fettle attach".</source>
      <translation>请先将其停止，或用“fettle attach”跟踪。</translation>
    </message>
    <message>
      <source>Stop the server</source>
      <translation>停止服务器</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>已停止</translation>
    </message>
    <message>
      <source>Stopped on request, before the work was done.</source>
      <translation>已按请求停止，工作尚未完成。</translation>
    </message>
    <message>
      <source>Stopping…</source>
      <translation>正在停止…</translation>
    </message>
    <message>
      <source>Stops reading the passages. Those that have been read are kept.</source>
      <translation>停止读取段落。已读取的会保留。</translation>
    </message>
    <message>
      <source>Submit runs to Slurm</source>
      <translation>将运行提交到 Slurm</translation>
    </message>
    <message>
      <source>Such as windows-1251 or shift_jis. Automatic: UTF-8, UTF-16 or UTF-32 where the file is one of them, else a guess.</source>
      <translation>如 windows-1251 或 shift_jis。自动：文件为 UTF-8、UTF-16 或 UTF-32 时直接采用，否则推测。</translation>
    </message>
    <message>
      <source>Suggested</source>
      <translation>建议</translation>
    </message>
    <message>
      <source>Suggestions are for texts with one label each, and the task is {task}.</source>
      <translation>推荐仅适用于单标签文本，而任务是 {task}。</translation>
    </message>
    <message>
      <source>Suspect %1 of %2</source>
      <translation>可疑项 %1 / %2</translation>
    </message>
    <message>
      <source>Suspects</source>
      <translation>可疑项</translation>
    </message>
    <message>
      <source>Suspicion</source>
      <translation>可疑度</translation>
    </message>
    <message>
      <source>Sweep</source>
      <translation>参数扫描</translation>
    </message>
    <message>
      <source>System</source>
      <comment>a speaker in a dialogue</comment>
      <translation>系统</translation>
    </message>
    <message>
      <source>System language</source>
      <translation>系统语言</translation>
    </message>
    <message>
      <source>System prompt, if any</source>
      <translation>系统提示词（可选）</translation>
    </message>
    <message>
      <source>System turns</source>
      <translation>系统发言</translation>
    </message>
    <message>
      <source>Tab</source>
      <translation>制表符</translation>
    </message>
    <message>
      <source>Tables and configs</source>
      <translation>表格和配置</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>撤回</translation>
    </message>
    <message>
      <source>Take it out of that list, and upload again.</source>
      <translation>请将其从该列表中移除后重新上传。</translation>
    </message>
    <message>
      <source>Takes back the edits to the selected rows.</source>
      <translation>撤回对所选行的修改。</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>任务</translation>
    </message>
    <message>
      <source>Teach a chat model your answers</source>
      <translation>让对话模型学会您的回答</translation>
    </message>
    <message>
      <source>Temperature</source>
      <translation>温度</translation>
    </message>
    <message>
      <source>Temperature</source>
      <comment>of sampling</comment>
      <translation>温度</translation>
    </message>
    <message>
      <source>Templates</source>
      <translation>模板</translation>
    </message>
    <message>
      <source>Test file</source>
      <translation>测试文件</translation>
    </message>
    <message>
      <source>Test on a file with labels. To label this one, use fettle predict.</source>
      <translation>请用带标签的文件测试。若要标注此文件，请使用 fettle predict。</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>Text column</source>
      <translation>文本列</translation>
    </message>
    <message>
      <source>Text for the code below</source>
      <translation>用于下方代码的文本</translation>
    </message>
    <message>
      <source>Text to label</source>
      <translation>待标注文本</translation>
    </message>
    <message>
      <source>Texts</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>That tool's files have no place for: {keys}.</source>
      <translation>该工具的文件无法容纳：{keys}。</translation>
    </message>
    <message>
      <source>That was the last suspect of %1.</source>
      <translation>这是 %1 个可疑项中的最后一个。</translation>
    </message>
    <message>
      <source>The 95 % interval: the score on very many such rows is probably in this range.</source>
      <translation>95% 区间：在大量同类行上的得分很可能在此范围内。</translation>
    </message>
    <message>
      <source>The Data page says why, and lets you choose their columns.</source>
      <translation>“数据”页会说明原因，并可在那里选择对应的列。</translation>
    </message>
    <message>
      <source>The Hub refuses the request for "{name}" (HTTP {status}): {reason}</source>
      <translation>Hub 拒绝了对“{name}”的请求（HTTP {status}）：{reason}</translation>
    </message>
    <message>
      <source>The Hub shows no Parquet files of a dataset "{name}" (HTTP {status}).</source>
      <translation>Hub 上未找到数据集“{name}”的 Parquet 文件（HTTP {status}）。</translation>
    </message>
    <message>
      <source>The JSON holds several tables: {keys}.</source>
      <translation>JSON 中含有多个表格：{keys}。</translation>
    </message>
    <message>
      <source>The JSON nests deeper than the limit of {limit} levels.</source>
      <translation>JSON 的嵌套超过 {limit} 层的上限。</translation>
    </message>
    <message>
      <source>The Modelfile's template differs from the model's own for some dialogues, such as those of several turns.</source>
      <translation>对于某些对话（如多轮对话），Modelfile 的模板与模型自带的不同。</translation>
    </message>
    <message>
      <source>The ONNX library could not be loaded: {detail}.</source>
      <translation>无法加载 ONNX 库：{detail}。</translation>
    </message>
    <message>
      <source>The SSH command could not be started: {reason}</source>
      <translation>无法启动 SSH 命令：{reason}</translation>
    </message>
    <message>
      <source>The answer could not be written to standard output.</source>
      <translation>无法将结果写入标准输出。</translation>
    </message>
    <message>
      <source>The answers are taken from {taken}, but {other} could be meant too.</source>
      <translation>回答取自 {taken}，但也可能应取自 {other}。</translation>
    </message>
    <message>
      <source>The arrow keys move the map, + and - zoom, and 0 shows all of it.</source>
      <translation>方向键移动分布图，+ 和 - 缩放，0 显示全图。</translation>
    </message>
    <message>
      <source>The audit doubts no label.</source>
      <translation>审查未发现可疑标签。</translation>
    </message>
    <message>
      <source>The audit looks for wrong labels, and the task {task} has none.</source>
      <translation>审查用于查找错误的标签，而任务 {task} 没有标签。</translation>
    </message>
    <message>
      <source>The batch size is given per device and the number of devices is not, so one was assumed.</source>
      <translation>批大小按每台设备给出，但未给出设备数，因此按一台计算。</translation>
    </message>
    <message>
      <source>The best model is asked for, but no evaluation is.</source>
      <translation>要求保留最佳模型，但未要求评估。</translation>
    </message>
    <message>
      <source>The best model is kept, so nothing is lost. Fewer epochs or training.patience would save time.</source>
      <translation>最佳模型会保留，不受影响。减少轮数或设置 training.patience 可节省时间。</translation>
    </message>
    <message>
      <source>The branch, tag or commit of a model on the Hub.</source>
      <translation>Hub 上模型的分支、标签或提交。</translation>
    </message>
    <message>
      <source>The cached model has no modules.json, so Fettle cannot tell whether it is a sentence model, and uses the plain recipe. With this few rows, a sentence model learns much more with head_first.</source>
      <translation>缓存的模型没有 modules.json，Fettle 无法判断它是否为句向量模型，因此使用 plain 训练方法。行数这么少时，句向量模型用 head_first 能学到多得多的内容。</translation>
    </message>
    <message>
      <source>The cards reach each other only with {switches}.</source>
      <translation>显卡之间只有在设置 {switches} 后才能通信。</translation>
    </message>
    <message>
      <source>The chat template is not valid Jinja, on its line {line}: {detail}.</source>
      <translation>对话模板第 {line} 行不是有效的 Jinja：{detail}。</translation>
    </message>
    <message>
      <source>The chat template passes over a turn, a tool call or the tools of {count} {count|row|rows}, first on line {line}. The model never sees them.</source>
      <translation>对话模板跳过了 {count} 行中的某条发言、工具调用或工具列表，首见于第 {line} 行。模型看不到这些内容。</translation>
    </message>
    <message>
      <source>The chat template puts no end token after an answer in {count} {count|row|rows}, first on line {line}, so the model does not learn to stop there.</source>
      <translation>对话模板在 {count} 行中未在回答后放置结束词元，首见于第 {line} 行，因此模型学不会在该处停止。</translation>
    </message>
    <message>
      <source>The chat template refuses this dialogue. It says: {said}</source>
      <translation>对话模板拒绝了此对话，并提示：{said}</translation>
    </message>
    <message>
      <source>The chat template refuses {count} {count|row|rows}, first on line {line}. It says: {said}</source>
      <translation>对话模板拒绝了 {count} 行，首见于第 {line} 行，并提示：{said}</translation>
    </message>
    <message>
      <source>The chat template takes no system turn, and {count} {count|row has|rows have} one, first on line {line}. It says: {said}</source>
      <translation>对话模板不接受系统发言，但有 {count} 行包含系统发言，首见于第 {line} 行。模板提示：{said}</translation>
    </message>
    <message>
      <source>The chat template uses {name} on its line {line}, which Fettle's Jinja does not have.</source>
      <translation>对话模板第 {line} 行使用了 {name}，Fettle 的 Jinja 不支持。</translation>
    </message>
    <message>
      <source>The chat template was stopped on its line {line}, at the limit of {limit} {unit}.</source>
      <translation>对话模板在第 {line} 行被终止，已达到 {limit} {unit}的上限。</translation>
    </message>
    <message>
      <source>The chosen and the rejected answer are equal in every row, so there is nothing to learn.</source>
      <translation>每一行的选中回答与被拒回答都相同，没有可学习的内容。</translation>
    </message>
    <message>
      <source>The chosen answer is the longer one in {percent} % of the {pairs} pairs whose lengths differ. The model may learn only to write more.</source>
      <translation>在长度不同的 {pairs} 对回答中，{percent}% 的选中回答更长。模型可能只学会写得更长。</translation>
    </message>
    <message>
      <source>The cluster's default</source>
      <translation>集群默认值</translation>
    </message>
    <message>
      <source>The column "{column}" may say which passages are wrong, but it is not used. Every row's passage counts as a right one.</source>
      <translation>“{column}”列可能指明了哪些段落是错误的，但未被使用。每一行的段落都算作正确的。</translation>
    </message>
    <message>
      <source>The column names do not say which is which. "{query}" is taken as the queries, and {passages} as their right passage, followed by any wrong ones or a grade.</source>
      <translation>从列名无法判断各列的用途。现将“{query}”视为查询，将 {passages} 视为其正确段落及随后的错误段落或相关性等级（如有）。</translation>
    </message>
    <message>
      <source>The column that holds the labels, one column per label, or the chosen and the rejected answers. Detected when absent.</source>
      <translation>标签所在的列、每个标签一列，或选中回答与被拒回答的列。未指定时自动检测。</translation>
    </message>
    <message>
      <source>The column that holds the texts. Detected when absent.</source>
      <translation>存放文本的列。未指定时自动检测。</translation>
    </message>
    <message>
      <source>The column with the second text of each pair. Detected only when the text column is.</source>
      <translation>存放每对中第二文本的列。仅在自动检测文本列时才会检测。</translation>
    </message>
    <message>
      <source>The command line is not right: {detail}</source>
      <translation>命令行有误：{detail}</translation>
    </message>
    <message>
      <source>The command was killed on {host}, with status {status}.</source>
      <translation>命令在 {host} 上被强制终止，状态为 {status}。</translation>
    </message>
    <message>
      <source>The config</source>
      <translation>配置</translation>
    </message>
    <message>
      <source>The config has version {version}, and this Fettle reads version {supported}.</source>
      <translation>配置的版本为 {version}，而此 Fettle 读取版本 {supported}。</translation>
    </message>
    <message>
      <source>The connection to {host} was lost.</source>
      <translation>与 {host} 的连接已断开。</translation>
    </message>
    <message>
      <source>The conversion needs about {needed}, and the disk of {path} has {free} free.</source>
      <translation>转换需要约 {needed}，而 {path} 所在磁盘的可用空间为 {free}。</translation>
    </message>
    <message>
      <source>The current set-up is always remembered. Give it a name to come back to it after others.</source>
      <translation>当前方案总会被记住。为它命名，即可在使用其他方案后再回到它。</translation>
    </message>
    <message>
      <source>The current set-up takes its place.</source>
      <translation>当前方案将取代它。</translation>
    </message>
    <message>
      <source>The data changed while the folds were being trained, so their scores cannot be put together.</source>
      <translation>训练各折期间数据发生了变化，因此无法汇总各折的得分。</translation>
    </message>
    <message>
      <source>The data has only one row to train on, so none is left for validation.</source>
      <translation>数据中只有一行可用于训练，因此没有可用于验证的行。</translation>
    </message>
    <message>
      <source>The day that a chat template takes for today, such as 2025-01-31. Automatic: the day on which the run starts.</source>
      <translation>对话模板当作“今天”的日期，如 2025-01-31。自动：运行开始的那天。</translation>
    </message>
    <message>
      <source>The default settings beat all that were tried.</source>
      <translation>默认设置优于所有尝试过的设置。</translation>
    </message>
    <message>
      <source>The default settings did not finish, so the winner cannot be set against them.</source>
      <translation>默认设置的试验未完成，因此无法将优胜者与之对比。</translation>
    </message>
    <message>
      <source>The defaults suit most data. What is automatic is chosen from the model and the number of rows.</source>
      <translation>默认值适合大多数数据。自动项根据模型和行数选定。</translation>
    </message>
    <message>
      <source>The devices split the optimizer's state. It saves much, and costs almost no time.</source>
      <translation>各设备分摊优化器状态。节省很多内存，几乎不增加耗时。</translation>
    </message>
    <message>
      <source>The disk filled up while {path} was being written.</source>
      <translation>写入 {path} 时磁盘已满。</translation>
    </message>
    <message>
      <source>The disk of {host} has no room for {path}.</source>
      <translation>{host} 的磁盘没有空间存放 {path}。</translation>
    </message>
    <message>
      <source>The disk of {path} has {free} free, and the model alone needs {needed}.</source>
      <translation>{path} 所在磁盘剩余 {free}，而仅模型就需要 {needed}。</translation>
    </message>
    <message>
      <source>The disk of {path} has {free} free, and the trained model needs {needed}.</source>
      <translation>{path} 所在磁盘的可用空间为 {free}，而训练好的模型需要 {needed}。</translation>
    </message>
    <message>
      <source>The disk of {path} has {free} free, and with its checkpoints the run may need {needed}.</source>
      <translation>{path} 所在磁盘剩余 {free}，而运行连同检查点可能需要 {needed}。</translation>
    </message>
    <message>
      <source>The entities of {count} of the {rows} rows cannot be read.</source>
      <translation>{rows} 行中有 {count} 行的实体无法读取。</translation>
    </message>
    <message>
      <source>The evaluation whose answers are shown</source>
      <translation>显示哪次评估的回答</translation>
    </message>
    <message>
      <source>The export has several columns that may be the annotators' labels: {columns}. "{column}" was taken.</source>
      <translation>导出文件中有多列可能是标注者的标签：{columns}。已采用“{column}”。</translation>
    </message>
    <message>
      <source>The file allows {context} tokens in place of {limit}, because llama.cpp has no sliding window for this family.</source>
      <translation>该文件允许 {context} 个词元而非 {limit} 个，因为 llama.cpp 不支持此系列的滑动窗口。</translation>
    </message>
    <message>
      <source>The file already has a column "{column}". That one is unchanged, and the new one is called "{name}".</source>
      <translation>文件中已有“{column}”列。该列保持不变，新列名为“{name}”。</translation>
    </message>
    <message>
      <source>The file could not be read</source>
      <translation>无法读取文件</translation>
    </message>
    <message>
      <source>The file gives {count} {count|value|values} for each row, and the model has {outputs}: {known}.</source>
      <translation>文件每行给出 {count} 个值，而模型有 {outputs} 个：{known}。</translation>
    </message>
    <message>
      <source>The file has changed since the window read it.</source>
      <translation>文件在窗口读取之后已发生变化。</translation>
    </message>
    <message>
      <source>The file has curly quotes, first on line {line}. They were read as straight ones.</source>
      <translation>文件中有弯引号，首见于第 {line} 行。已按直引号读取。</translation>
    </message>
    <message>
      <source>The file has no data rows.</source>
      <translation>文件没有数据行。</translation>
    </message>
    <message>
      <source>The file has {size}, and the limit for its kind is {limit}.</source>
      <translation>文件大小为 {size}，而此类文件的上限为 {limit}。</translation>
    </message>
    <message>
      <source>The file has: %1</source>
      <translation>文件中有：%1</translation>
    </message>
    <message>
      <source>The file holds a Python object, such as a whole pickled model, and no state dict.</source>
      <translation>文件中是 Python 对象（如用 pickle 保存的整个模型），而不是 state dict。</translation>
    </message>
    <message>
      <source>The file holds the weights of several models, under these prefixes: {prefixes}</source>
      <translation>文件中含有多个模型的权重，前缀如下：{prefixes}</translation>
    </message>
    <message>
      <source>The file is not UTF-8 from line {line} on, so those bytes were read as {encoding}.</source>
      <translation>文件从第 {line} 行起不是 UTF-8，这些字节已按 {encoding} 读取。</translation>
    </message>
    <message>
      <source>The file is not strict JSON: it has comments, surplus commas or Python's spellings. It was read anyway.</source>
      <translation>文件不是严格的 JSON：含有注释、多余的逗号或 Python 写法。但仍已读取。</translation>
    </message>
    <message>
      <source>The file system refused an operation: {reason}.</source>
      <translation>文件系统拒绝了一项操作：{reason}。</translation>
    </message>
    <message>
      <source>The file's labels were matched to the model's by name.</source>
      <translation>文件的标签已按名称与模型的标签对应。</translation>
    </message>
    <message>
      <source>The file's labels were matched to the model's by number: {pairs}.</source>
      <translation>文件的标签已按编号与模型的标签对应：{pairs}。</translation>
    </message>
    <message>
      <source>The files were kept as asked, though they do not answer as the model does in Fettle: {detail}.</source>
      <translation>已按要求保留文件，但其回答与模型在 Fettle 中的不同：{detail}。</translation>
    </message>
    <message>
      <source>The folder "{name}" was taken to hold unlabelled texts, so its {count} {count|file is|files are} left out.</source>
      <translation>文件夹“{name}”被视为存放无标签文本，因此已略去其中的 {count} 个文件。</translation>
    </message>
    <message>
      <source>The folder has no {name}, so the judgements in {taken} are used.</source>
      <translation>文件夹中没有 {name}，因此使用 {taken} 中的相关性判断。</translation>
    </message>
    <message>
      <source>The folder looks like one in BEIR's layout, but has no {name}.</source>
      <translation>该文件夹看起来是 BEIR 的结构，但缺少 {name}。</translation>
    </message>
    <message>
      <source>The given label, then the predicted one. Choose a pair to see its rows.</source>
      <translation>前为给定标签，后为预测标签。选择一对即可查看对应的行。</translation>
    </message>
    <message>
      <source>The guesses for each mask appear here.</source>
      <translation>各掩码的预测会显示在这里。</translation>
    </message>
    <message>
      <source>The guesses of a quick classifier, fitted to the labels so far.</source>
      <translation>用现有标签拟合的快速分类器给出的预测。</translation>
    </message>
    <message>
      <source>The host is ready.</source>
      <translation>主机已就绪。</translation>
    </message>
    <message>
      <source>The host needs Python 3 with its venv module, a network, and {disk} GB of disk. Then install again. Without a network, copy LibTorch there and set FETTLE_TORCH_DIR in the host's login script.</source>
      <translation>主机需要带 venv 模块的 Python 3、网络和 {disk} GB 磁盘空间。满足后请重新安装。若没有网络，请将 LibTorch 复制过去，并在主机的登录脚本中设置 FETTLE_TORCH_DIR。</translation>
    </message>
    <message>
      <source>The host needs tar, gzip and a home folder in which programs may run. If it lacks a library, build the same commit there, and name that program with "fettle hosts add {host} --program PATH".</source>
      <translation>主机需要 tar、gzip 以及允许运行程序的主文件夹。如果缺少某个库，请在主机上构建同一提交，再用“fettle hosts add {host} --program PATH”指定该程序。</translation>
    </message>
    <message>
      <source>The id "{id}" has one text on line {first}, and another on line {line}.</source>
      <translation>ID“{id}”在第 {first} 行和第 {line} 行对应不同的文本。</translation>
    </message>
    <message>
      <source>The inspector's file of changes to labels. When absent, NAME.edits.json beside NAME.json is used if it is there.</source>
      <translation>检查器保存标签修改的文件。未指定时，使用 NAME.json 旁的 NAME.edits.json（如果存在）。</translation>
    </message>
    <message>
      <source>The key of {host} is not the one that this machine knows, so it may be another machine.</source>
      <translation>{host} 的密钥与本机记录的不同，因此它可能是另一台机器。</translation>
    </message>
    <message>
      <source>The label "{label}" looks like another spelling of "{usual}".</source>
      <translation>标签“{label}”像是“{usual}”的另一种写法。</translation>
    </message>
    <message>
      <source>The label names are not usable: {detail}.</source>
      <translation>标签名称不可用：{detail}。</translation>
    </message>
    <message>
      <source>The labels are taken from {taken} for want of a better column. The file may have no labels.</source>
      <translation>因没有更合适的列，标签取自 {taken}。文件中可能没有标签。</translation>
    </message>
    <message>
      <source>The labels are taken from {taken}, but {other} could be meant too.</source>
      <translation>标签取自 {taken}，但也可能应取自 {other}。</translation>
    </message>
    <message>
      <source>The labels in {columns} are read as {task}, but could also be {other}.</source>
      <translation>{columns} 中的标签按 {task} 读取，但也可能是 {other}。</translation>
    </message>
    <message>
      <source>The labels were edited after that run began. The clone has the current edits, from {path}.</source>
      <translation>该运行开始后标签又被修改过。克隆的运行使用当前的修改，来自 {path}。</translation>
    </message>
    <message>
      <source>The launcher's variable {variable} is missing or wrong.</source>
      <translation>启动器的变量 {variable} 缺失或有误。</translation>
    </message>
    <message>
      <source>The limit of {max_length} tokens cuts off the answer of {count} {count|row|rows}, first on line {line}. The longest has {longest} tokens.</source>
      <translation>{max_length} 个词元的上限截断了 {count} 行的回答，首见于第 {line} 行。最长的有 {longest} 个词元。</translation>
    </message>
    <message>
      <source>The list of hosts is damaged, or a later release of Fettle has written it.</source>
      <translation>主机列表已损坏，或是由更新版本的 Fettle 写入的。</translation>
    </message>
    <message>
      <source>The loss or its gradient stopped being a finite number at step {step}.</source>
      <translation>损失或其梯度在第 {step} 步不再是有限数。</translation>
    </message>
    <message>
      <source>The map cannot be written to {path}.</source>
      <translation>无法将分布图写入 {path}。</translation>
    </message>
    <message>
      <source>The mean gap between the model's confidence and the share that is right.</source>
      <translation>模型的置信度与正确比例之间的平均差距。</translation>
    </message>
    <message>
      <source>The memory plan on this page uses it. The run itself plans for the cards that it gets.</source>
      <translation>本页的内存规划会使用此值。运行本身则按实际分到的显卡规划。</translation>
    </message>
    <message>
      <source>The messages or tools of {count} {count|row|rows} cannot be read, first on line {line}, which has: {found}</source>
      <translation>有 {count} 行的消息或工具无法读取，首见于第 {line} 行，其内容为：{found}</translation>
    </message>
    <message>
      <source>The metric that says which evaluation's model is kept; the lower loss breaks a tie. Automatic: f1_macro, mse for regression, f1 for entities, ndcg_10 for search models, or loss for language models.</source>
      <translation>决定保留哪次评估的模型的指标；持平时取损失较低者。自动：f1_macro，回归用 mse，实体用 f1，检索模型用 ndcg_10，语言模型用 loss。</translation>
    </message>
    <message>
      <source>The metrics say nothing of {count} {count|label|labels} that validation has no row of: {labels}.</source>
      <translation>有 {count} 个标签没有验证行，指标无法反映其表现：{labels}。</translation>
    </message>
    <message>
      <source>The model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>The model "{name}" has no revision "{revision}".</source>
      <translation>模型“{name}”没有修订版本“{revision}”。</translation>
    </message>
    <message>
      <source>The model can be tried once the run has completed or been stopped.</source>
      <translation>运行完成或停止后即可试用模型。</translation>
    </message>
    <message>
      <source>The model cannot read this row; see Findings</source>
      <translation>模型无法读取此行；请查看“检查结果”</translation>
    </message>
    <message>
      <source>The model could not answer this request: {detail}</source>
      <translation>模型无法回答此请求：{detail}</translation>
    </message>
    <message>
      <source>The model gives values that are not numbers, before any training.</source>
      <translation>模型在训练之前就输出了非数值（NaN）。</translation>
    </message>
    <message>
      <source>The model has changed since it was converted. Convert it again.</source>
      <translation>模型在转换后已有变化。请重新转换。</translation>
    </message>
    <message>
      <source>The model has no chat template, so it is trained with a plain one, which is saved with it.</source>
      <translation>模型没有对话模板，因此将使用一个简单模板训练，该模板会随模型保存。</translation>
    </message>
    <message>
      <source>The model has no files of sentence-transformers, so its pooling is taken to be "{pooling}".</source>
      <translation>模型没有 sentence-transformers 的文件，因此假定其池化方式为“{pooling}”。</translation>
    </message>
    <message>
      <source>The model has no head for guessing masked tokens, so a new one is trained. The loss starts high, and the model may lose some of what it was tuned for.</source>
      <translation>模型没有用于预测掩码词元的输出头，因此会训练一个新的。损失起初较高，模型也可能丢失部分微调所得的能力。</translation>
    </message>
    <message>
      <source>The model has no token for {percent} % of the text, first on line {line}.</source>
      <translation>{percent}% 的文本在模型中没有对应词元，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>The model has no validation rows, so the conversion was checked on {count} texts of Fettle's own.</source>
      <translation>模型没有验证行，因此使用 Fettle 自带的 {count} 条文本检查了转换结果。</translation>
    </message>
    <message>
      <source>The model has prompts for queries and for passages, and these texts got neither.</source>
      <translation>模型有查询提示词和段落提示词，而这些文本两者都未使用。</translation>
    </message>
    <message>
      <source>The model has read {rows} texts.</source>
      <translation>模型已读取 {rows} 条文本。</translation>
    </message>
    <message>
      <source>The model has several chat templates ({names}), and none is its default.</source>
      <translation>模型有多个对话模板（{names}），但没有默认模板。</translation>
    </message>
    <message>
      <source>The model has thresholds or a cut-off, and an ONNX file gives only scores.</source>
      <translation>模型带有阈值或置信门槛，而 ONNX 文件只给出得分。</translation>
    </message>
    <message>
      <source>The model has {name}, and Fettle reads only model.safetensors or pytorch_model.bin.</source>
      <translation>模型中有 {name}，而 Fettle 只读取 model.safetensors 或 pytorch_model.bin。</translation>
    </message>
    <message>
      <source>The model in {folder} has no {wanted}.</source>
      <translation>{folder} 中的模型缺少 {wanted}。</translation>
    </message>
    <message>
      <source>The model is a decoder of the family "{family}", and Fettle writes ONNX only for encoders.</source>
      <translation>该模型是“{family}”系列的解码器，而 Fettle 只为编码器写出 ONNX。</translation>
    </message>
    <message>
      <source>The model is chosen on the validation rows, so test it on others.</source>
      <translation>模型是根据验证行选出的，请用其他行测试。</translation>
    </message>
    <message>
      <source>The model is complete, but it could not score the test file: {cause}</source>
      <translation>模型已完成，但未能对测试文件评分：{cause}</translation>
    </message>
    <message>
      <source>The model is of the family "{family}", which Fettle cannot train.</source>
      <translation>该模型属于“{family}”系列，Fettle 无法训练。</translation>
    </message>
    <message>
      <source>The model is on %1</source>
      <translation>模型在 %1 上</translation>
    </message>
    <message>
      <source>The model is on this machine now.</source>
      <translation>模型现已在本机上。</translation>
    </message>
    <message>
      <source>The model is ready.</source>
      <translation>模型已就绪。</translation>
    </message>
    <message>
      <source>The model is saved, but its answers to validation rows are missing: {detail}</source>
      <translation>模型已保存，但缺少它对验证行的回答：{detail}</translation>
    </message>
    <message>
      <source>The model leaves its prompts out of the pooling, which Fettle does not support.</source>
      <translation>该模型在池化时排除提示词，Fettle 不支持这种方式。</translation>
    </message>
    <message>
      <source>The model names no end token, so nothing could mark where an answer or a document ends.</source>
      <translation>模型未指定结束词元，因此无法标记回答或文档的结尾。</translation>
    </message>
    <message>
      <source>The model needs {tokens} tokens for an average word, where about 1.3 is usual.</source>
      <translation>该模型平均每个词需要 {tokens} 个词元，而通常约为 1.3 个。</translation>
    </message>
    <message>
      <source>The model of {path} is still on {host}.</source>
      <translation>{path} 的模型仍在 {host} 上。</translation>
    </message>
    <message>
      <source>The model reads pairs of texts, and input {index} is a single text.</source>
      <translation>模型读取的是文本对，而输入 {index} 是单个文本。</translation>
    </message>
    <message>
      <source>The model reads single texts, and input {index} is a pair.</source>
      <translation>模型读取的是单个文本，而输入 {index} 是文本对。</translation>
    </message>
    <message>
      <source>The model that is chosen on the Model page reads each text once. What it makes of them is kept, and the audit uses it too.</source>
      <translation>在“模型”页选定的模型会将每条文本读取一次。结果会保留，审查也会用到。</translation>
    </message>
    <message>
      <source>The model that the run started from was not scored for comparison: {cause}</source>
      <translation>未对本次运行的起始模型评分以作比较：{cause}</translation>
    </message>
    <message>
      <source>The model that the run started from, on the same passages</source>
      <translation>本次运行的起始模型在相同段落上的结果</translation>
    </message>
    <message>
      <source>The model was trained for the task "{task}", and not to search.</source>
      <translation>该模型是为任务“{task}”训练的，不用于搜索。</translation>
    </message>
    <message>
      <source>The model was trained on pairs of texts, and no second text was found among: {columns}.</source>
      <translation>模型是用文本对训练的，但在以下列中未找到第二文本：{columns}。</translation>
    </message>
    <message>
      <source>The model was trained with the column {missing}, which this file lacks, so {chosen} is used.</source>
      <translation>模型是用 {missing} 列训练的，此文件没有该列，因此改用 {chosen}。</translation>
    </message>
    <message>
      <source>The model's classifier is for other labels ({labels}), so a new one is trained.</source>
      <translation>模型的分类器对应其他标签（{labels}），因此将训练新的分类器。</translation>
    </message>
    <message>
      <source>The model's config has no "model_type", which names its family.</source>
      <translation>模型配置中没有用于指明其系列的“model_type”。</translation>
    </message>
    <message>
      <source>The model's config is not usable: {detail}.</source>
      <translation>模型配置不可用：{detail}。</translation>
    </message>
    <message>
      <source>The model's config sets {key} to {value}, which Fettle does not support.</source>
      <translation>模型配置将 {key} 设为 {value}，Fettle 不支持。</translation>
    </message>
    <message>
      <source>The model's config.json has {key} {expected}, and the tokenizer gives that special token the id {found}.</source>
      <translation>模型的 config.json 中 {key} 为 {expected}，而分词器给该特殊词元的 ID 是 {found}。</translation>
    </message>
    <message>
      <source>The model's files lack {count} of its weights: {names}.</source>
      <translation>模型文件缺少 {count} 个权重：{names}。</translation>
    </message>
    <message>
      <source>The model's folder also holds a PEFT adapter. Fettle uses the model without it.</source>
      <translation>模型文件夹中还有一个 PEFT 适配器。Fettle 使用模型时不会加载它。</translation>
    </message>
    <message>
      <source>The model's folder has no tokenizer, so the plan takes every example to be {length} tokens long.</source>
      <translation>模型文件夹中没有分词器，因此计划假定每个样本长 {length} 个词元。</translation>
    </message>
    <message>
      <source>The model's outputs stopped being finite numbers while it was answering.</source>
      <translation>模型在回答时，输出不再是有限的数。</translation>
    </message>
    <message>
      <source>The model's settings for generating ask for {keys}, which Fettle does not apply.</source>
      <translation>模型的生成设置要求 {keys}，但 Fettle 不会应用。</translation>
    </message>
    <message>
      <source>The model's temperature of {temperature} is part of the ONNX file, whose logits are divided by it.</source>
      <translation>模型的温度 {temperature} 已包含在 ONNX 文件中，其 logits 已除以该值。</translation>
    </message>
    <message>
      <source>The model's tokenizer has no mask token, so this encoder cannot learn from plain text.</source>
      <translation>模型的分词器没有掩码词元，因此该编码器无法从纯文本学习。</translation>
    </message>
    <message>
      <source>The model's tokenizer is a {name}, which Fettle does not support.</source>
      <translation>模型的分词器是 {name}，Fettle 不支持。</translation>
    </message>
    <message>
      <source>The model's tokenizer is not usable: {detail}.</source>
      <translation>模型的分词器不可用：{detail}。</translation>
    </message>
    <message>
      <source>The model's tokenizer is set to keep the end of a long text, and this run keeps the start.</source>
      <translation>模型的分词器设置为保留长文本的结尾，而本次运行保留开头。</translation>
    </message>
    <message>
      <source>The model's tokenizer uses the {step} "{type}", which Fettle does not have.</source>
      <translation>模型的分词器使用了 Fettle 不支持的 {step}“{type}”。</translation>
    </message>
    <message>
      <source>The model's vectors pass through the module "{module}", which Fettle does not compute.</source>
      <translation>模型的向量需经过“{module}”模块，而 Fettle 不支持计算该模块。</translation>
    </message>
    <message>
      <source>The model's weights are already quantized with {method}, and Fettle cannot train those.</source>
      <translation>模型的权重已用 {method} 量化，Fettle 无法训练这类权重。</translation>
    </message>
    <message>
      <source>The model's worker failed, and is started again: {detail}</source>
      <translation>模型的工作进程出错，正在重新启动：{detail}</translation>
    </message>
    <message>
      <source>The model's worker has failed, and the model is not loaded again yet.</source>
      <translation>模型的工作进程出错，模型尚未重新加载。</translation>
    </message>
    <message>
      <source>The most languages</source>
      <translation>语言最多</translation>
    </message>
    <message>
      <source>The most tokens in one forward pass; a longer example goes alone. It changes speed and memory, not a step's examples. Automatic: what fits.</source>
      <translation>一次前向传播的最大词元数；更长的样本单独处理。它影响速度和内存，不影响每步的样本。自动：能容纳的数量。</translation>
    </message>
    <message>
      <source>The name of a workbook's sheet, or of a table in a zip or JSON file. Automatic: the sheet with the most rows, or the training split.</source>
      <translation>工作簿中工作表的名称，或 zip、JSON 文件中表格的名称。自动：行数最多的工作表，或训练集。</translation>
    </message>
    <message>
      <source>The number format of the computation; the weights that are trained are kept in fp32. Automatic: bf16 on cards that have it, fp16 on older ones, fp32 on a CPU.</source>
      <translation>计算所用的数值格式；参与训练的权重以 fp32 保存。自动：支持的显卡用 bf16，较旧的用 fp16，CPU 用 fp32。</translation>
    </message>
    <message>
      <source>The number of optimizer steps. When given, it decides in place of the epochs.</source>
      <translation>优化器的步数。指定后将取代轮数。</translation>
    </message>
    <message>
      <source>The numbers of "{label}" are large and close together, and {precision} has too few digits to tell them apart.</source>
      <translation>“{label}”的数值较大且彼此接近，{precision} 的位数不足以区分它们。</translation>
    </message>
    <message>
      <source>The numbers of "{label}" lie around {median}, give or take {spread}. A model's outputs hardly move that far.</source>
      <translation>“{label}”的数值在 {median} 左右，上下相差 {spread}。模型的输出很难达到这么大的幅度。</translation>
    </message>
    <message>
      <source>The other workers spend much of their time waiting for worker {rank} ({device}).</source>
      <translation>其他工作进程花费大量时间等待工作进程 {rank}（{device}）。</translation>
    </message>
    <message>
      <source>The outputs of this {task} model are not probabilities of labels, so there is nothing to calibrate.</source>
      <translation>此 {task} 模型的输出不是标签的概率，因此无需校准。</translation>
    </message>
    <message>
      <source>The pairs with the lowest margin</source>
      <translation>差值最低的回答对</translation>
    </message>
    <message>
      <source>The peak rate of AdamW. Automatic: chosen from the model's size and from whether LoRA is on.</source>
      <translation>AdamW 的峰值学习率。自动：根据模型大小及是否启用 LoRA 选定。</translation>
    </message>
    <message>
      <source>The pool is already fully labelled, in its column {column}. Those labels are not used.</source>
      <translation>文本池已在 {column} 列中全部标注。这些标签不会被使用。</translation>
    </message>
    <message>
      <source>The precision of the saved model. Automatic: that of its source for a decoder, and fp32 for an encoder.</source>
      <translation>保存模型所用的精度。自动：解码器沿用原模型的精度，编码器用 fp32。</translation>
    </message>
    <message>
      <source>The pretrained model to start from. One from the Hub is downloaded only once.</source>
      <translation>作为起点的预训练模型。来自 Hub 的模型只需下载一次。</translation>
    </message>
    <message>
      <source>The process that watches the run has not answered for {seconds} s, so the workers end themselves.</source>
      <translation>监视运行的进程已有 {seconds} 秒没有响应，因此工作进程自行退出。</translation>
    </message>
    <message>
      <source>The projections that get adapters: the four of attention, or those of the feed-forward layers too. Automatic: query and value in an encoder, and every projection in a decoder.</source>
      <translation>加上适配器的投影：注意力的四个投影，或再加上前馈层的投影。自动：编码器为查询和值投影，解码器为所有投影。</translation>
    </message>
    <message>
      <source>The prompt of {count} {count|row|rows} already has a chat template's marks, first on line {line}. The model's template is put around them once more.</source>
      <translation>有 {count} 行的提示词已带有对话模板的标记，首次出现在第 {line} 行。模型的模板会在其外再套一次。</translation>
    </message>
    <message>
      <source>The prompts are in {column}, but {count} {count|row has its|rows have theirs} elsewhere, first in {other} on line {line}.</source>
      <translation>提示词位于 {column}，但有 {count} 行的提示词在别处，首见于第 {line} 行的 {other}。</translation>
    </message>
    <message>
      <source>The queue keeps ending without finishing {path}.</source>
      <translation>队列屡次结束，却未完成 {path}。</translation>
    </message>
    <message>
      <source>The quick audit takes at most {limit} rows.</source>
      <translation>快速审查最多处理 {limit} 行。</translation>
    </message>
    <message>
      <source>The recipe head_first adds a layer to the model, which a LoRA adapter cannot hold.</source>
      <translation>训练方法 head_first 会给模型增加一层，而 LoRA 适配器无法保存该层。</translation>
    </message>
    <message>
      <source>The recipe head_first cannot be used with a model of the type {family}.</source>
      <translation>训练方法 head_first 不能用于 {family} 类型的模型。</translation>
    </message>
    <message>
      <source>The recipe head_first is for texts with one label each, and the task is {task}.</source>
      <translation>训练方法 head_first 仅适用于单标签文本，而任务是 {task}。</translation>
    </message>
    <message>
      <source>The repository "{name}" exists. Its files of the same names are replaced, and its others stay.</source>
      <translation>仓库“{name}”已存在。其中的同名文件会被替换，其余文件保留。</translation>
    </message>
    <message>
      <source>The repository "{name}" is private, and stays so.</source>
      <translation>仓库“{name}”是私有的，并将保持私有。</translation>
    </message>
    <message>
      <source>The repository "{name}" is public, so everyone could download the model.</source>
      <translation>仓库“{name}”是公开的，任何人都将能下载该模型。</translation>
    </message>
    <message>
      <source>The request asks for {count} answers, and the limit is {limit}.</source>
      <translation>请求需要 {count} 个回答，而上限为 {limit}。</translation>
    </message>
    <message>
      <source>The request is larger than the limit of {limit} bytes.</source>
      <translation>请求超过了 {limit} 字节的上限。</translation>
    </message>
    <message>
      <source>The request is not valid HTTP, its headers are too long, or it did not arrive in time.</source>
      <translation>请求不是有效的 HTTP、请求头过长，或未能及时送达。</translation>
    </message>
    <message>
      <source>The request lacks this server's token.</source>
      <translation>请求缺少此服务器的令牌。</translation>
    </message>
    <message>
      <source>The request's JSON has more than {limit} fields.</source>
      <translation>请求的 JSON 字段超过 {limit} 个。</translation>
    </message>
    <message>
      <source>The request's header {header} names {name}, so it may come from a foreign web page.</source>
      <translation>请求头 {header} 的值为 {name}，因此请求可能来自外部网页。</translation>
    </message>
    <message>
      <source>The result is not affected. Please report this with the output of "fettle selftest {device}".</source>
      <translation>结果不受影响。请附上“fettle selftest {device}”的输出报告此问题。</translation>
    </message>
    <message>
      <source>The rows cannot be cut into {parts} parts: there {count|is only # row, group or time|are only # rows, groups or times} to tell apart.</source>
      <translation>无法将这些行分成 {parts} 份：可区分的行、分组或时间只有 {count} 个。</translation>
    </message>
    <message>
      <source>The rows cannot be grouped by "{column}". The file has: {columns}.</source>
      <translation>无法按“{column}”对行分组。文件中有：{columns}。</translation>
    </message>
    <message>
      <source>The rows cannot be written to {path}.</source>
      <translation>无法将这些行写入 {path}。</translation>
    </message>
    <message>
      <source>The rows do not fit on one sheet, so they take {sheets} sheets.</source>
      <translation>一个工作表放不下这些行，因此用了 {sheets} 个。</translation>
    </message>
    <message>
      <source>The rows fall into no groups</source>
      <translation>这些行无法分组</translation>
    </message>
    <message>
      <source>The rows in {path} were scored by another model.</source>
      <translation>{path} 中的行是由另一个模型评分的。</translation>
    </message>
    <message>
      <source>The rows that the model expected least</source>
      <translation>最出乎模型意料的行</translation>
    </message>
    <message>
      <source>The rows whose results are shown</source>
      <translation>显示哪些行的结果</translation>
    </message>
    <message>
      <source>The run goes on by itself from step {step}, after this: {cause}</source>
      <translation>运行将自动从第 {step} 步继续，此前发生了：{cause}</translation>
    </message>
    <message>
      <source>The run has written nothing for {seconds} s, so its "fettle" process is frozen or suspended.</source>
      <translation>运行已有 {seconds} 秒没有写入，其“fettle”进程已卡死或挂起。</translation>
    </message>
    <message>
      <source>The run in {path} has no model on {host} yet.</source>
      <translation>{path} 中的运行在 {host} 上还没有模型。</translation>
    </message>
    <message>
      <source>The run in {path} is not going: it is {status}.</source>
      <translation>{path} 中的运行未在进行，其状态为 {status}。</translation>
    </message>
    <message>
      <source>The run in {path} is still going on {host}.</source>
      <translation>{path} 中的运行仍在 {host} 上进行。</translation>
    </message>
    <message>
      <source>The run in {path} is still going.</source>
      <translation>{path} 中的运行仍在进行。</translation>
    </message>
    <message>
      <source>The run is no longer followed, and continues on {host}.</source>
      <translation>已不再跟踪该运行，它会在 {host} 上继续。</translation>
    </message>
    <message>
      <source>The run is still training</source>
      <translation>该运行仍在训练</translation>
    </message>
    <message>
      <source>The run uses only {devices}, as more GPUs would mostly wait for each other. A step takes an estimated {step} ms, and {other_step} ms on {other_count} GPUs.</source>
      <translation>本次运行只使用 {devices}，因为更多的 GPU 大部分时间会相互等待。预计每步 {step} ms，用 {other_count} 个 GPU 则为 {other_step} ms。</translation>
    </message>
    <message>
      <source>The run uses only {devices}. The other free GPUs lack the memory or the precision, or MIG keeps them from working together.</source>
      <translation>本次运行只使用 {devices}。其他空闲 GPU 内存不足或不支持该精度，或因 MIG 而无法协同工作。</translation>
    </message>
    <message>
      <source>The run uses {devices}, as a step has enough work to share. It takes an estimated {step} ms, and {other_step} ms on {other_count} {other_count|GPU|GPUs}.</source>
      <translation>本次运行使用 {devices}，因为每步的计算量足以分摊。预计每步 {step} ms，用 {other_count} 个 GPU 则为 {other_step} ms。</translation>
    </message>
    <message>
      <source>The run uses {devices}, as it does not fit in the memory of fewer GPUs.</source>
      <translation>本次运行使用 {devices}，因为 GPU 再少内存就不够了。</translation>
    </message>
    <message>
      <source>The run was cut off without a word: its "fettle" process was killed, or the machine went down.</source>
      <translation>运行意外中断：其“fettle”进程被终止，或机器宕机。</translation>
    </message>
    <message>
      <source>The run was stopped before it began.</source>
      <translation>运行在开始前已被停止。</translation>
    </message>
    <message>
      <source>The run was stopped while it mined hard negatives, before its next step.</source>
      <translation>运行在挖掘难负例时被停止，尚未开始下一步。</translation>
    </message>
    <message>
      <source>The run was stopped while it scored the test file. Its model is complete.</source>
      <translation>运行在对测试文件评分时被停止。其模型已完成。</translation>
    </message>
    <message>
      <source>The run {path} has no finished model to continue from.</source>
      <translation>运行 {path} 没有可供继续训练的已完成模型。</translation>
    </message>
    <message>
      <source>The run's config.json has been edited: {key} was {was} and is now {now}.</source>
      <translation>运行的 config.json 已被修改：{key} 原为 {was}，现为 {now}。</translation>
    </message>
    <message>
      <source>The run's hard negatives are missing or damaged, so they are mined again.</source>
      <translation>本次运行的难负例已缺失或损坏，因此会重新挖掘。</translation>
    </message>
    <message>
      <source>The run's model is missing</source>
      <translation>该运行的模型已丢失</translation>
    </message>
    <message>
      <source>The run's training file is gone or has changed, so these rows were not checked for leaks from it.</source>
      <translation>运行的训练文件已丢失或改变，因此未检查这些行是否有来自该文件的数据泄漏。</translation>
    </message>
    <message>
      <source>The run's {input} changed after it began, so it cannot go on as it would have.</source>
      <translation>运行的 {input} 在开始后发生了变化，因此无法按原样继续。</translation>
    </message>
    <message>
      <source>The same as the reference</source>
      <translation>与参考答案相同</translation>
    </message>
    <message>
      <source>The saved model is not affected. Restore the file from a copy, or clone the run and train it again.</source>
      <translation>已保存的模型不受影响。请从副本还原该文件，或克隆该运行并重新训练。</translation>
    </message>
    <message>
      <source>The scores here compare fairly between runs: tuned thresholds flatter the validation rows that they were tuned on.</source>
      <translation>此处的得分可在各运行间公平比较：调优后的阈值会使调优所用验证行上的得分虚高。</translation>
    </message>
    <message>
      <source>The search goes on without it. A rate that is too high is the usual cause.</source>
      <translation>搜索将跳过它继续。常见原因是学习率过高。</translation>
    </message>
    <message>
      <source>The server answers programs on this machine, and ends with the window.</source>
      <translation>服务器响应本机上的程序，并随窗口关闭而退出。</translation>
    </message>
    <message>
      <source>The server has ended without being asked to. {words}</source>
      <translation>服务器意外退出。{words}</translation>
    </message>
    <message>
      <source>The server is at its limit of {limit} requests under way.</source>
      <translation>服务器已达到 {limit} 个并发请求的上限。</translation>
    </message>
    <message>
      <source>The server's token is empty, or has characters that cannot be sent in a header.</source>
      <translation>服务器的令牌为空，或含有无法在请求头中发送的字符。</translation>
    </message>
    <message>
      <source>The setting "{setting}" of {host} cannot be "{value}".</source>
      <translation>{host} 的设置“{setting}”不能为“{value}”。</translation>
    </message>
    <message>
      <source>The share of each target that is spread evenly over the other answers too.</source>
      <translation>每个目标值中同时均分给其他答案的比例。</translation>
    </message>
    <message>
      <source>The share of each text's tokens that an encoder must guess when it learns from plain text. Automatic: 0.15.</source>
      <translation>编码器从纯文本学习时，每条文本中需要预测的词元比例。自动：0.15。</translation>
    </message>
    <message>
      <source>The share of generated answers that equal their reference, with its 95 % interval.</source>
      <translation>生成的回答中与参考答案相同的比例，及其 95% 区间。</translation>
    </message>
    <message>
      <source>The spans fit their words only as data.offsets {counting}, and were read so.</source>
      <translation>只有 data.offsets 取 {counting} 时片段才与词对齐，因此已按此读取。</translation>
    </message>
    <message>
      <source>The spans on line {line} fit their text in more than one way of counting.</source>
      <translation>第 {line} 行的片段按多种计数方式都能与文本对齐。</translation>
    </message>
    <message>
      <source>The steps since then are done again. If you did not change the file, check the disk.</source>
      <translation>此后的各步将重新执行。如果您没有改动该文件，请检查磁盘。</translation>
    </message>
    <message>
      <source>The table is larger than a workbook's limit of {columns} columns and 4 GB.</source>
      <translation>表格超过了工作簿 {columns} 列和 4 GB 的上限。</translation>
    </message>
    <message>
      <source>The table is larger than the limit of 2 GB.</source>
      <translation>表格超过 2 GB 的上限。</translation>
    </message>
    <message>
      <source>The table starts on line {line}. What stands above it was taken for a title.</source>
      <translation>表格从第 {line} 行开始，其上的内容被视为标题。</translation>
    </message>
    <message>
      <source>The tag {tag} on line {line} has no name.</source>
      <translation>第 {line} 行的标记 {tag} 没有名称。</translation>
    </message>
    <message>
      <source>The tags are numbers with no names. Judged by their order, they mean: {meanings}.</source>
      <translation>标记是没有名称的数字。根据其顺序推断，含义为：{meanings}。</translation>
    </message>
    <message>
      <source>The task {task} needs a model that writes text. This one is an encoder ({family}), which only reads it.</source>
      <translation>任务 {task} 需要能生成文本的模型。此模型是编码器（{family}），只能读取文本。</translation>
    </message>
    <message>
      <source>The test file has no labelled row: its label column ({columns}) is missing or holds no label.</source>
      <translation>测试文件没有带标签的行：其标签列（{columns}）缺失或不含标签。</translation>
    </message>
    <message>
      <source>The test file has no row that can be scored.</source>
      <translation>测试文件没有可评分的行。</translation>
    </message>
    <message>
      <source>The test file has the label "{value}" on line {line}, which training never has.</source>
      <translation>测试文件第 {line} 行的标签为“{value}”，训练数据中从未出现。</translation>
    </message>
    <message>
      <source>The test file has the label "{value}" on line {line}. Training has it only in another case or width.</source>
      <translation>测试文件第 {line} 行的标签为“{value}”。训练数据中只有大小写或全半角不同的写法。</translation>
    </message>
    <message>
      <source>The test file lacks the training file's {count|column|columns} {missing}. It has: {columns}.</source>
      <translation>测试文件缺少训练文件中的 {count} 列：{missing}。它有：{columns}。</translation>
    </message>
    <message>
      <source>The test file writes its labels in another form than the training file does.</source>
      <translation>测试文件的标签写法与训练文件不同。</translation>
    </message>
    <message>
      <source>The text goes on. Copy its row to get all of it.</source>
      <translation>文本未显示完。复制该行即可获得全文。</translation>
    </message>
    <message>
      <source>The texts and labels were not found</source>
      <translation>未找到文本和标签</translation>
    </message>
    <message>
      <source>The texts are equally long, and no other column divides them.</source>
      <translation>各文本长度相同，也没有其他列可用于分组。</translation>
    </message>
    <message>
      <source>The texts are taken from {taken}, but {other} could be meant too.</source>
      <translation>文本取自 {taken}，但也可能应取自 {other}。</translation>
    </message>
    <message>
      <source>The texts have no labels</source>
      <translation>文本没有标签</translation>
    </message>
    <message>
      <source>The texts have not been read</source>
      <translation>尚未读取文本</translation>
    </message>
    <message>
      <source>The texts may have changed after they were annotated. Check data.text, or mend those spans in the inspector.</source>
      <translation>文本可能在标注后发生了变化。请检查 data.text，或在检查器中更正这些片段。</translation>
    </message>
    <message>
      <source>The time ran out before every trial had ended, so the winner is the best so far.</source>
      <translation>时限已到，但试验尚未全部结束，因此优胜者是目前最好的一个。</translation>
    </message>
    <message>
      <source>The tokenizer finds only special or unknown tokens in {count} {count|row|rows}, from line {line} on, so there is nothing to learn or to measure.</source>
      <translation>从第 {line} 行起，分词器在 {count} 行中只找到特殊或未知词元，因此没有可学习或衡量的内容。</translation>
    </message>
    <message>
      <source>The tokenizer has only {entries} entries, and the model has embeddings for {vocabulary}.</source>
      <translation>分词器只有 {entries} 个条目，而模型有 {vocabulary} 个嵌入。</translation>
    </message>
    <message>
      <source>The tokenizer has {entries} entries, and the model has embeddings for only {vocabulary}.</source>
      <translation>分词器有 {entries} 个条目，而模型只有 {vocabulary} 个嵌入。</translation>
    </message>
    <message>
      <source>The tokenizer's settings name the special token {token}, which the model has no embedding for. It is read as ordinary text.</source>
      <translation>分词器设置中有特殊词元 {token}，但模型没有它的嵌入。它将作为普通文本读取。</translation>
    </message>
    <message>
      <source>The trained model is saved. To compare, run "fettle evaluate" on the base model.</source>
      <translation>训练好的模型已保存。若要比较，请对基础模型运行“fettle evaluate”。</translation>
    </message>
    <message>
      <source>The trained model will need {bytes} to run, and a device has {free}. Training fits, but scoring a test file, answering held-out rows and trying the model out on that device will not.</source>
      <translation>训练好的模型运行时需要 {bytes}，而单台设备有 {free}。训练可以进行，但无法在该设备上为测试文件评分、回答留出的行或试用模型。</translation>
    </message>
    <message>
      <source>The training file has pairs of texts, but the pool has no second text. It has: {columns}.</source>
      <translation>训练文件包含文本对，但文本池没有第二条文本。它有：{columns}。</translation>
    </message>
    <message>
      <source>The translations were made by a language model.</source>
      <translation>译文由语言模型生成。</translation>
    </message>
    <message>
      <source>The trash takes only what is on this machine. What is deleted on %1 cannot be brought back, and that includes a model that was not fetched.</source>
      <translation>回收站只接收本机上的内容。在 %1 上删除的内容无法恢复，包括尚未取回的模型。</translation>
    </message>
    <message>
      <source>The turns of {count} {count|row are|rows are} out of order, first on line {line}, which has: {roles}.</source>
      <translation>有 {count} 行的发言顺序有误，首见于第 {line} 行，其顺序为：{roles}。</translation>
    </message>
    <message>
      <source>The upload to "{name}" got no usable answer from {host}: {reason}.</source>
      <translation>上传到“{name}”时未从 {host} 得到可用的响应：{reason}。</translation>
    </message>
    <message>
      <source>The upload to "{name}" was stopped on request.</source>
      <translation>已按要求停止上传到“{name}”。</translation>
    </message>
    <message>
      <source>The upload was cancelled.</source>
      <translation>上传已取消。</translation>
    </message>
    <message>
      <source>The usual baseline</source>
      <translation>常用基线</translation>
    </message>
    <message>
      <source>The validation file has no labelled row: its label column ({columns}) is missing or holds no label.</source>
      <translation>验证文件中没有带标签的行：其标签列（{columns}）缺失或不含标签。</translation>
    </message>
    <message>
      <source>The validation file has the label "{value}" on line {line}, which training never has.</source>
      <translation>验证文件第 {line} 行的标签“{value}”未在训练数据中出现。</translation>
    </message>
    <message>
      <source>The validation file has the label "{value}" on line {line}. Training has it only in another case or width.</source>
      <translation>验证文件第 {line} 行的标签为“{value}”。训练数据中只有大小写或全半角不同的写法。</translation>
    </message>
    <message>
      <source>The validation file lacks the training file's {count|column|columns} {missing}. It has: {columns}.</source>
      <translation>验证文件缺少训练文件中的 {count} 列：{missing}。它包含：{columns}。</translation>
    </message>
    <message>
      <source>The values give only {count|# different trial|# different trials}.</source>
      <translation>这些取值只能组成 {count} 次不同的试验。</translation>
    </message>
    <message>
      <source>The vectors would replace the file of {key}.</source>
      <translation>向量会覆盖 {key} 的文件。</translation>
    </message>
    <message>
      <source>The vocabulary is cased, but texts are lower-cased, because no "do_lower_case" says otherwise.</source>
      <translation>词表区分大小写，但由于没有“do_lower_case”另行指定，文本会被转为小写。</translation>
    </message>
    <message>
      <source>The warm-up takes {warmup} steps and the run only {steps}, so the learning rate is never reached.</source>
      <translation>预热需要 {warmup} 步，而运行只有 {steps} 步，因此始终达不到设定的学习率。</translation>
    </message>
    <message>
      <source>The weight {name} has a value that is not a number, or is too large for 16 bits.</source>
      <translation>权重 {name} 中有值不是数字，或超出了 16 位的范围。</translation>
    </message>
    <message>
      <source>The weight {name} has the shape [{found}], and the model's config asks for [{expected}].</source>
      <translation>权重 {name} 的形状为 [{found}]，而模型配置要求 [{expected}]。</translation>
    </message>
    <message>
      <source>The weight {name} is stored as {type}.</source>
      <translation>权重 {name} 以 {type} 存储。</translation>
    </message>
    <message>
      <source>The weights in {path} have changed since the server started, and may not fit its labels or tokenizer.</source>
      <translation>{path} 中的权重在服务器启动后已更改，可能与其标签或分词器不匹配。</translation>
    </message>
    <message>
      <source>The weights were checked in Fettle. How llama.cpp reads the tokenizer and the settings was not checked.</source>
      <translation>权重已在 Fettle 中检查。未检查 llama.cpp 如何读取分词器和设置。</translation>
    </message>
    <message>
      <source>The wheel zooms, and dragging with Shift or the right button moves the map.</source>
      <translation>滚轮缩放，按住 Shift 或右键拖动可移动分布图。</translation>
    </message>
    <message>
      <source>The whole log is {log} on the host. The cluster's nodes must share the login node's home folder.</source>
      <translation>完整日志是主机上的 {log}。集群各节点必须共享登录节点的主文件夹。</translation>
    </message>
    <message>
      <source>The whole message is in {log}. "fettle resume" goes on from the last checkpoint.</source>
      <translation>完整消息见 {log}。“fettle resume”可从上一个检查点继续。</translation>
    </message>
    <message>
      <source>The window ended before this job did.</source>
      <translation>此作业尚未完成，窗口就已退出。</translation>
    </message>
    <message>
      <source>The winner really beats the default settings.</source>
      <translation>优胜者确实优于默认设置。</translation>
    </message>
    <message>
      <source>The winner's difference from the default settings could be chance.</source>
      <translation>优胜者与默认设置的差异可能是偶然。</translation>
    </message>
    <message>
      <source>The words that moved a prediction cannot be found when the task is {task}.</source>
      <translation>任务为 {task} 时，无法找出影响预测的词。</translation>
    </message>
    <message>
      <source>The workers mix CPUs and GPUs, which cannot train together.</source>
      <translation>工作进程混用了 CPU 和 GPU，二者无法一起训练。</translation>
    </message>
    <message>
      <source>The zip file holds several files: {names}.</source>
      <translation>zip 文件中有多个文件：{names}。</translation>
    </message>
    <message>
      <source>Their head</source>
      <translation>开头</translation>
    </message>
    <message>
      <source>Their tail</source>
      <translation>结尾</translation>
    </message>
    <message>
      <source>Their texts or labels have changed. Look at those rows again.</source>
      <translation>其文本或标签已改变。请重新查看这些行。</translation>
    </message>
    <message>
      <source>There are guesses only where each text has one class.</source>
      <translation>仅当每条文本只有一个类别时才有预测。</translation>
    </message>
    <message>
      <source>There are more than {limit} different entity types.</source>
      <translation>实体类型超过 {limit} 种。</translation>
    </message>
    <message>
      <source>There are no labels to count.</source>
      <translation>没有可统计的标签。</translation>
    </message>
    <message>
      <source>There are no rows yet</source>
      <translation>暂无数据行</translation>
    </message>
    <message>
      <source>There are no scores by the data's other columns. {cause}</source>
      <translation>没有按数据的其他列统计的得分。{cause}</translation>
    </message>
    <message>
      <source>There are {count} different labels, and the limit is {limit}.</source>
      <translation>共有 {count} 个不同的标签，而上限为 {limit}。</translation>
    </message>
    <message>
      <source>There are {rows} texts, and vectors are computed for at most {limit} at once.</source>
      <translation>共有 {rows} 条文本，而一次最多为 {limit} 条计算向量。</translation>
    </message>
    <message>
      <source>There is no column {column}. The file's columns are: {listed}.</source>
      <translation>没有 {column} 列。文件的列有：{listed}。</translation>
    </message>
    <message>
      <source>There is no encoding called "{encoding}".</source>
      <translation>没有名为“{encoding}”的编码。</translation>
    </message>
    <message>
      <source>There is no file {path}.</source>
      <translation>文件 {path} 不存在。</translation>
    </message>
    <message>
      <source>There is no fold {fold} among {folds}.</source>
      <translation>共 {folds} 折，没有第 {fold} 折。</translation>
    </message>
    <message>
      <source>There is no folder "{name}", and the Hub shows no such model (HTTP {status}).</source>
      <translation>没有文件夹“{name}”，Hub 上也未找到该模型（HTTP {status}）。</translation>
    </message>
    <message>
      <source>There is no folder "{name}", but there is "{nearest}".</source>
      <translation>没有文件夹“{name}”，但有“{nearest}”。</translation>
    </message>
    <message>
      <source>There is no model yet</source>
      <translation>暂无模型</translation>
    </message>
    <message>
      <source>There is no option "{key}".</source>
      <translation>没有“{key}”这个选项。</translation>
    </message>
    <message>
      <source>There is no route {path} for a model of this kind.</source>
      <translation>此类模型没有路由 {path}。</translation>
    </message>
    <message>
      <source>There is no sheet "{sheet}". The workbook has: {sheets}.</source>
      <translation>没有工作表“{sheet}”。工作簿中有：{sheets}。</translation>
    </message>
    <message>
      <source>There is no table "{name}". The file has: {names}.</source>
      <translation>没有表格“{name}”。文件中有：{names}。</translation>
    </message>
    <message>
      <source>There is no {device}: this machine shows {count} {count|GPU|GPUs}.</source>
      <translation>没有 {device}：本机显示有 {count} 个 GPU。</translation>
    </message>
    <message>
      <source>There is nothing to stop.</source>
      <translation>没有需要停止的运行。</translation>
    </message>
    <message>
      <source>There is nothing to suggest: each of the pool's {rows} {rows|text|texts} is labelled already, dropped or empty.</source>
      <translation>没有可推荐的内容：文本池的 {rows} 条文本均已标注、已丢弃或为空。</translation>
    </message>
    <message>
      <source>There is nothing to suggest: every row of the training file has a label, and there is no pool.</source>
      <translation>没有可推荐的内容：训练文件的每一行都有标签，且没有文本池。</translation>
    </message>
    <message>
      <source>These are "auto", so flags or Fettle decide them: {keys}.</source>
      <translation>以下各项为“auto”，由命令行参数或 Fettle 决定：{keys}。</translation>
    </message>
    <message>
      <source>These entity types differ only in case: {types}.</source>
      <translation>这些实体类型仅大小写不同：{types}。</translation>
    </message>
    <message>
      <source>These have no effect in Fettle: {keys}.</source>
      <translation>以下各项在 Fettle 中不起作用：{keys}。</translation>
    </message>
    <message>
      <source>These labels differ only in case, width or a full stop: {labels}.</source>
      <translation>这些标签仅在大小写、全半角或句点上不同：{labels}。</translation>
    </message>
    <message>
      <source>These runs cannot be ranked, because they have no results on the same validation rows.</source>
      <translation>这些运行没有基于相同验证行的结果，因此无法排名。</translation>
    </message>
    <message>
      <source>These runs could not be compared.</source>
      <translation>无法比较这些运行。</translation>
    </message>
    <message>
      <source>These scores ignore the thresholds that the model predicts with. With those, the macro F1 is {f1}.</source>
      <translation>这些得分未考虑模型预测时使用的阈值。使用阈值时，宏平均 F1 为 {f1}。</translation>
    </message>
    <message>
      <source>These scores rest on only {rows} {rows|row|rows}, so go by their intervals.</source>
      <translation>这些得分仅基于 {rows} 行，请以其区间为准。</translation>
    </message>
    <message>
      <source>They can be accepted once there is an estimate of the accuracy.</source>
      <translation>有了准确率的估计后才能接受。</translation>
    </message>
    <message>
      <source>They split the gradients too. It saves more, and is slower when a step needs several passes.</source>
      <translation>同时分摊梯度。节省更多，但一步需要多次传播时较慢。</translation>
    </message>
    <message>
      <source>They split the weights too, and fetch each layer when it is needed. The least memory, and the most traffic.</source>
      <translation>同时分摊权重，每层在需要时再获取。内存最少，通信最多。</translation>
    </message>
    <message>
      <source>This Fettle has no worker to send. Choose the .tar.gz that “./run package” makes of the same commit.</source>
      <translation>此 Fettle 没有可发送的工作进程。请选择“./run package”由同一提交生成的 .tar.gz。</translation>
    </message>
    <message>
      <source>This Fettle has no worker, so it cannot be installed on {host}.</source>
      <translation>此 Fettle 不含工作进程程序，因此无法安装到 {host}。</translation>
    </message>
    <message>
      <source>This Fettle was built without its worker, so no model can run on this machine.</source>
      <translation>此 Fettle 构建时未包含工作进程程序，因此本机无法运行任何模型。</translation>
    </message>
    <message>
      <source>This build of Fettle cannot run on {host}. It needs {needed}, and the host has {found}.</source>
      <translation>此 Fettle 构建无法在 {host} 上运行。它需要 {needed}，而主机上的是：{found}。</translation>
    </message>
    <message>
      <source>This file has no labels to score the model against. Its columns are: {columns}.</source>
      <translation>此文件没有可用于对模型评分的标签。它的列有：{columns}。</translation>
    </message>
    <message>
      <source>This file has no labels. Its columns are: {columns}.</source>
      <translation>此文件没有标签。它的列有：{columns}。</translation>
    </message>
    <message>
      <source>This file holds dialogues, but the model continues plain text, so only the column {column} is scored.</source>
      <translation>此文件包含对话，但模型是续写纯文本的，因此只对 {column} 列评分。</translation>
    </message>
    <message>
      <source>This file of a checkpoint is not as it was saved.</source>
      <translation>检查点的此文件与保存时不一致。</translation>
    </message>
    <message>
      <source>This file of tensors is damaged or incomplete: {detail}.</source>
      <translation>此张量文件已损坏或不完整：{detail}。</translation>
    </message>
    <message>
      <source>This has to be fitted on rows that the model has scored, and {path} has none.</source>
      <translation>这需要在模型已评分的行上拟合，而 {path} 中没有这样的行。</translation>
    </message>
    <message>
      <source>This is a Git LFS pointer, not the file that it stands for.</source>
      <translation>这是 Git LFS 指针，而不是它所指的文件。</translation>
    </message>
    <message>
      <source>This is a PEFT adapter for {base}, and not a model as transformers saves it.</source>
      <translation>这是用于 {base} 的 PEFT 适配器，而不是 transformers 保存的模型。</translation>
    </message>
    <message>
      <source>This is known once the data is readable and the model is downloaded.</source>
      <translation>数据可读且模型下载完成后即可得知。</translation>
    </message>
    <message>
      <source>This is known once the host can be used.</source>
      <translation>主机可用后即可得知。</translation>
    </message>
    <message>
      <source>This is no DeepSpeed JSON, Accelerate YAML or list of flags: {detail}</source>
      <translation>这不是 DeepSpeed JSON、Accelerate YAML 或参数列表：{detail}</translation>
    </message>
    <message>
      <source>This is not a file of label edits that this Fettle can read: {detail}.</source>
      <translation>这不是此 Fettle 能读取的标签修改文件：{detail}。</translation>
    </message>
    <message>
      <source>This is not valid JSON: {detail}.</source>
      <translation>这不是有效的 JSON：{detail}。</translation>
    </message>
    <message>
      <source>This is probably a bug in Fettle. Please report it with this message.</source>
      <translation>这可能是 Fettle 的缺陷。请附上此消息报告。</translation>
    </message>
    <message>
      <source>This looks like a format that Fettle does not read: {format}.</source>
      <translation>这似乎是 Fettle 无法读取的格式：{format}。</translation>
    </message>
    <message>
      <source>This machine</source>
      <translation>本机</translation>
    </message>
    <message>
      <source>This machine does not know the key of {host} yet.</source>
      <translation>本机尚未记录 {host} 的密钥。</translation>
    </message>
    <message>
      <source>This machine has no LibTorch, so no model can run on it. Working on an SSH host needs none here.</source>
      <translation>本机没有 LibTorch，因此无法运行任何模型。在 SSH 主机上工作时，本机不需要它。</translation>
    </message>
    <message>
      <source>This many of the lowest layers, and the embeddings below them, are not trained.</source>
      <translation>最底部的这些层及其下方的嵌入不参与训练。</translation>
    </message>
    <message>
      <source>This model is no better than always answering "{label}".</source>
      <translation>此模型并不比总是回答“{label}”更好。</translation>
    </message>
    <message>
      <source>This model was trained over nf4 weights. Rounding it to nf4 again undoes most of that training.</source>
      <translation>此模型是在 nf4 权重上训练的。再次舍入为 nf4 会抵消大部分训练效果。</translation>
    </message>
    <message>
      <source>This page</source>
      <translation>此页</translation>
    </message>
    <message>
      <source>This record of a search or cross-validation is damaged.</source>
      <translation>此搜索或交叉验证的记录已损坏。</translation>
    </message>
    <message>
      <source>This route cannot do what "{name}" asks for with this model.</source>
      <translation>使用此模型时，该路由无法实现“{name}”的要求。</translation>
    </message>
    <message>
      <source>This row is not among those that were answered.</source>
      <translation>此行不在已回答的行中。</translation>
    </message>
    <message>
      <source>This run has no validation rows, or ended before it was first evaluated.</source>
      <translation>此运行没有验证行，或在首次评估前就已结束。</translation>
    </message>
    <message>
      <source>This set-up names CPU workers, so its job gets no GPU.</source>
      <translation>此方案指定了 CPU 工作进程，因此其作业不会分到 GPU。</translation>
    </message>
    <message>
      <source>This set-up starts from the model of the run {name}.</source>
      <translation>此方案以运行 {name} 的模型为起点。</translation>
    </message>
    <message>
      <source>This was written in format {format}, and this Fettle reads up to format {supported}.</source>
      <translation>此内容以格式 {format} 写入，而此 Fettle 最高支持格式 {supported}。</translation>
    </message>
    <message>
      <source>This worker has had nothing to say.</source>
      <translation>此工作进程没有任何输出。</translation>
    </message>
    <message>
      <source>This worker was built without Gloo's headers, so it cannot join other CPU workers.</source>
      <translation>此工作进程构建时缺少 Gloo 头文件，无法与其他 CPU 工作进程协作。</translation>
    </message>
    <message>
      <source>This {format} file is damaged or incomplete: {detail}.</source>
      <translation>此 {format} 文件已损坏或不完整：{detail}。</translation>
    </message>
    <message>
      <source>Thorough audit</source>
      <translation>全面审查</translation>
    </message>
    <message>
      <source>Thorough audit of {file}</source>
      <translation>全面审查 {file}</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>阈值</translation>
    </message>
    <message>
      <source>Thresholds are tuned only where a row can have several labels.</source>
      <translation>仅当一行可有多个标签时才调整阈值。</translation>
    </message>
    <message>
      <source>Throttled</source>
      <translation>已降频</translation>
    </message>
    <message>
      <source>Time limit in minutes</source>
      <translation>时限（分钟）</translation>
    </message>
    <message>
      <source>Time: %1</source>
      <translation>时间：%1</translation>
    </message>
    <message>
      <source>To change this, show the validation rows.</source>
      <translation>若要更改，请切换到验证行。</translation>
    </message>
    <message>
      <source>To check it on texts like yours, name a file with --check-on.</source>
      <translation>若要用与您的数据相似的文本检查，请用 --check-on 指定文件。</translation>
    </message>
    <message>
      <source>To choose, name one of the files in qrels in place of the folder.</source>
      <translation>若要自行选择，请指定 qrels 中的某个文件，而不是文件夹。</translation>
    </message>
    <message>
      <source>To confirm one, give it its label yourself.</source>
      <translation>若要确认某一行，请亲自为其指定标签。</translation>
    </message>
    <message>
      <source>To get it back, rename that file to window.json and open the newer Fettle.</source>
      <translation>如需找回，请将该文件重命名为 window.json，并打开较新的 Fettle。</translation>
    </message>
    <message>
      <source>To get the usual name, rename or remove the file's column.</source>
      <translation>若要使用通常的名称，请重命名或移除文件中的该列。</translation>
    </message>
    <message>
      <source>To go on from that classifier, use its label names in the data.</source>
      <translation>若要沿用该分类器，请在数据中使用它的标签名称。</translation>
    </message>
    <message>
      <source>To keep the trained weights exactly, set model.save_precision to fp32.</source>
      <translation>若要精确保留训练后的权重，请将 model.save_precision 设为 fp32。</translation>
    </message>
    <message>
      <source>To keep them letter for letter, write XLSX, Parquet or JSON Lines, or give --no-formula-guard.</source>
      <translation>若要原样保留，请写为 XLSX、Parquet 或 JSON Lines，或指定 --no-formula-guard。</translation>
    </message>
    <message>
      <source>To learn from them, make this file data.train. To label its texts anew, go on.</source>
      <translation>若要用这些标签训练，请将此文件设为 data.train。若要重新标注其文本，请继续。</translation>
    </message>
    <message>
      <source>To leave some for other work, list the devices.</source>
      <translation>若要留出一些用于其他工作，请列出设备。</translation>
    </message>
    <message>
      <source>To publish it with all its history, change that in its settings on the Hub.</source>
      <translation>若要连同全部历史记录一起公开，请在 Hub 上的仓库设置中更改。</translation>
    </message>
    <message>
      <source>To read another, set data.sheet.</source>
      <translation>若要读取其他工作表，请设置 data.sheet。</translation>
    </message>
    <message>
      <source>To save time, validation searches {count} of the {passages} passages, so its scores are higher than those of a search of all.</source>
      <translation>为节省时间，验证只搜索 {passages} 个段落中的 {count} 个，因此得分高于搜索全部段落时的得分。</translation>
    </message>
    <message>
      <source>To score the answers, set data.task to chat.</source>
      <translation>若要对回答评分，请将 data.task 设为 chat。</translation>
    </message>
    <message>
      <source>To see how far it can be trusted, score a file with fettle evaluate.</source>
      <translation>若要了解其可信程度，请用 fettle evaluate 对文件评分。</translation>
    </message>
    <message>
      <source>To share a GPU anyway, list the devices.</source>
      <translation>若仍要共用 GPU，请列出设备。</translation>
    </message>
    <message>
      <source>To train elsewhere, add any machine that you can reach with ssh.</source>
      <translation>若要在别处训练，请添加任何可通过 ssh 访问的机器。</translation>
    </message>
    <message>
      <source>To train every weight, set model.tuning to full, and add devices, offload the optimizer or recompute activations.</source>
      <translation>若要训练全部权重，请将 model.tuning 设为 full，并增加设备、卸载优化器或重算激活值。</translation>
    </message>
    <message>
      <source>To train on the entities, set data.task to token_classification.</source>
      <translation>若要用实体训练，请将 data.task 设为 token_classification。</translation>
    </message>
    <message>
      <source>To train on them, remove the Status column.</source>
      <translation>若要用它们训练，请移除 Status 列。</translation>
    </message>
    <message>
      <source>To train with the adapter, merge it first with merge_and_unload() in peft.</source>
      <translation>若要带适配器训练，请先用 peft 的 merge_and_unload() 将其合并。</translation>
    </message>
    <message>
      <source>To use another, list the devices.</source>
      <translation>若要使用其他 GPU，请列出设备。</translation>
    </message>
    <message>
      <source>To use another, set model.chat_template. With few rows, an instruction-tuned model does better.</source>
      <translation>若要使用其他模板，请设置 model.chat_template。行数较少时，经过指令微调的模型效果更好。</translation>
    </message>
    <message>
      <source>To use fewer, choose LoRA, recompute activations or offload the optimizer.</source>
      <translation>若要少用一些，请选择 LoRA、重算激活值或卸载优化器。</translation>
    </message>
    <message>
      <source>To use its rows too, add them to the training file.</source>
      <translation>若也要使用其中的行，请将它们加入训练文件。</translation>
    </message>
    <message>
      <source>To use others, list the devices. More GPUs pay off with larger batches.</source>
      <translation>若要使用其他 GPU，请列出设备。批大小较大时，更多的 GPU 才划算。</translation>
    </message>
    <message>
      <source>To use the token, call resize_token_embeddings() in transformers and save the model again.</source>
      <translation>若要使用该词元，请在 transformers 中调用 resize_token_embeddings() 并重新保存模型。</translation>
    </message>
    <message>
      <source>To validate on the file's own held-out table, give the same file as data.validation. To train on another table, set data.sheet.</source>
      <translation>若要用文件自带的留出表格验证，请将同一文件指定为 data.validation。若要用其他表格训练，请设置 data.sheet。</translation>
    </message>
    <message>
      <source>Token accuracy</source>
      <translation>词元准确率</translation>
    </message>
    <message>
      <source>Token limit</source>
      <translation>词元上限</translation>
    </message>
    <message>
      <source>Tokenizing…</source>
      <translation>正在分词…</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>词元</translation>
    </message>
    <message>
      <source>Tokens kept per example, special tokens included. Automatic: the model's limit, but for a decoder at most 4096, or 1024 for plain text, whose documents are cut into pieces of this length.</source>
      <translation>每个样本保留的词元数，含特殊词元。自动：模型的上限，但解码器最多 4096；纯文本最多 1024，其文档会切成此长度的片段。</translation>
    </message>
    <message>
      <source>Tokens per second</source>
      <translation>每秒词元数</translation>
    </message>
    <message>
      <source>Tokens trained on: %1</source>
      <translation>参与训练的词元：%1</translation>
    </message>
    <message>
      <source>Tool</source>
      <translation>工具</translation>
    </message>
    <message>
      <source>Tools</source>
      <translation>工具</translation>
    </message>
    <message>
      <source>Towards the end: %1</source>
      <translation>临近结束时：%1</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>Train %1 on %2</source>
      <translation>用 %2 训练 %1</translation>
    </message>
    <message>
      <source>Train it, and compare the two runs to see whether the edits helped.</source>
      <translation>请训练它，并比较两次运行，看看修改是否有帮助。</translation>
    </message>
    <message>
      <source>Train the same config with fettle train, and give that run.</source>
      <translation>请用 fettle train 训练同一配置，并指定该次运行。</translation>
    </message>
    <message>
      <source>Train, and look at the validation rows with the highest loss.</source>
      <translation>请先训练，再查看损失最高的验证行。</translation>
    </message>
    <message>
      <source>Train, or set data.pool to a file with new texts.</source>
      <translation>请开始训练，或将 data.pool 设为含新文本的文件。</translation>
    </message>
    <message>
      <source>Trained for %1</source>
      <translation>已训练 %1</translation>
    </message>
    <message>
      <source>Trained on %1. The model has been fetched.</source>
      <translation>在 %1 上训练。模型已取回。</translation>
    </message>
    <message>
      <source>Trained on %1. The results are here, and the model is still there.</source>
      <translation>在 %1 上训练。结果已在本机，模型仍在主机上。</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>Training every weight needs {bytes} on each device, which has {free} free. LoRA adapters of rank {rank} are trained instead.</source>
      <translation>训练全部权重需要每台设备 {bytes}，而可用的只有 {free}。将改为训练秩为 {rank} 的 LoRA 适配器。</translation>
    </message>
    <message>
      <source>Training file</source>
      <translation>训练文件</translation>
    </message>
    <message>
      <source>Training loss</source>
      <translation>训练损失</translation>
    </message>
    <message>
      <source>Training probably diverged. Train again with a lower learning rate.</source>
      <translation>训练可能已发散。请用更低的学习率重新训练。</translation>
    </message>
    <message>
      <source>Trains adapters of this rank, and a classifier's head, in place of the whole model.</source>
      <translation>不训练整个模型，只训练该秩的适配器以及分类器的分类头。</translation>
    </message>
    <message>
      <source>Trains once for each fold, so that every row is scored by a model that never saw it. With few rows, that says far more than one split.</source>
      <translation>每折训练一次，使每一行都由从未见过它的模型评分。行数较少时，这比单次划分可靠得多。</translation>
    </message>
    <message>
      <source>Treats labels that differ only in upper and lower case as one.</source>
      <translation>将仅大小写不同的标签视为同一个。</translation>
    </message>
    <message>
      <source>Trial %1</source>
      <translation>试验 %1</translation>
    </message>
    <message>
      <source>Trial {number} failed: {cause}</source>
      <translation>试验 {number} 失败：{cause}</translation>
    </message>
    <message>
      <source>Trials</source>
      <translation>试验次数</translation>
    </message>
    <message>
      <source>Tries other rates, epochs, batch sizes and warm-ups on every free device, and ends poor trials early. It goes on with the window closed.</source>
      <translation>在每台空闲设备上尝试其他学习率、轮数、批大小和预热，并提前结束较差的试验。关闭窗口后仍会继续。</translation>
    </message>
    <message>
      <source>Troubleshooting</source>
      <translation>故障排除</translation>
    </message>
    <message>
      <source>Try a newer llama.cpp, or give it a simpler template with --chat-template-file. Ollama uses the one in the Modelfile.</source>
      <translation>请尝试更新的 llama.cpp，或用 --chat-template-file 提供更简单的模板。Ollama 使用 Modelfile 中的模板。</translation>
    </message>
    <message>
      <source>Try a smaller request. The server's own output may say more.</source>
      <translation>请尝试较小的请求。服务器的输出中可能有更多信息。</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>重试</translation>
    </message>
    <message>
      <source>Try again after that time. Setting HF_TOKEN raises the Hub's limit on requests.</source>
      <translation>请在该时间过后重试。设置 HF_TOKEN 可提高 Hub 的请求上限。</translation>
    </message>
    <message>
      <source>Try again in a few minutes. Setting HF_TOKEN raises the Hub's limit.</source>
      <translation>请几分钟后重试。设置 HF_TOKEN 可提高 Hub 的上限。</translation>
    </message>
    <message>
      <source>Try again in a moment, or start the server with a higher --max-concurrent-requests.</source>
      <translation>请稍后重试，或用更大的 --max-concurrent-requests 启动服务器。</translation>
    </message>
    <message>
      <source>Try again in a moment. The server's own output names the cause.</source>
      <translation>请稍后重试。服务器的输出中会说明原因。</translation>
    </message>
    <message>
      <source>Try again. A run goes on without the connection, and a transfer goes on from where it was.</source>
      <translation>请重试。运行在断开连接后仍会继续，传输则会从中断处继续。</translation>
    </message>
    <message>
      <source>Try again. If it happens again, a proxy or a mirror is changing the file.</source>
      <translation>请重试。如果再次发生，说明代理或镜像改动了文件。</translation>
    </message>
    <message>
      <source>Try fewer words.</source>
      <translation>请尝试减少关键词。</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>试用</translation>
    </message>
    <message>
      <source>Try {usual}.</source>
      <translation>请尝试 {usual}。</translation>
    </message>
    <message>
      <source>Tuning</source>
      <translation>微调方式</translation>
    </message>
    <message>
      <source>Turns: %1</source>
      <translation>发言数：%1</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Type a label, then Return</source>
      <translation>输入标签后按回车</translation>
    </message>
    <message>
      <source>Type a query above, and the best passages appear here.</source>
      <translation>在上方输入查询，最匹配的段落会显示在这里。</translation>
    </message>
    <message>
      <source>Type a text to see its entities.</source>
      <translation>输入文本以查看实体。</translation>
    </message>
    <message>
      <source>Type a text to see its scores.</source>
      <translation>输入文本以查看得分。</translation>
    </message>
    <message>
      <source>Type a text with [MASK] where the model is to guess a word.</source>
      <translation>输入文本，在要让模型预测词语的位置写上 [MASK]。</translation>
    </message>
    <message>
      <source>Type another type, or drag an end to resize it.</source>
      <translation>输入其他类型，或拖动一端调整范围。</translation>
    </message>
    <message>
      <source>Type one above, and press Keep.</source>
      <translation>请在上方输入名称，然后点击“保留”。</translation>
    </message>
    <message>
      <source>Type or choose a type, then Return.</source>
      <translation>输入或选择类型后按回车。</translation>
    </message>
    <message>
      <source>Type the memory of one card under "GB per GPU".</source>
      <translation>请在“单卡显存 GB”中输入单张显卡的显存。</translation>
    </message>
    <message>
      <source>Type the start of a text below, and the model goes on from it.</source>
      <translation>在下方输入文本的开头，模型会接着续写。</translation>
    </message>
    <message>
      <source>Types</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>UTF-16 units</source>
      <translation>UTF-16 码元</translation>
    </message>
    <message>
      <source>UTF-16 units, LF</source>
      <translation>UTF-16 码元，LF</translation>
    </message>
    <message>
      <source>UTF-8 bytes</source>
      <translation>UTF-8 字节</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Undo “Start over”</source>
      <translation>撤销“从头开始”</translation>
    </message>
    <message>
      <source>Unedited labels</source>
      <translation>未修改的标签</translation>
    </message>
    <message>
      <source>Unlabelled rows</source>
      <translation>无标签的行</translation>
    </message>
    <message>
      <source>Unlabelled texts</source>
      <translation>无标签文本</translation>
    </message>
    <message>
      <source>Unless that is what you want, add pairs in which the shorter answer is the better one.</source>
      <translation>如果这不是您想要的，请添加较短回答更好的回答对。</translation>
    </message>
    <message>
      <source>Unless the model should write such lists, give each pair of answers a row of its own.</source>
      <translation>除非希望模型写出这样的列表，否则请让每对回答单独占一行。</translation>
    </message>
    <message>
      <source>Unpacking LibTorch, which takes a few minutes…</source>
      <translation>正在解压 LibTorch，需要几分钟…</translation>
    </message>
    <message>
      <source>Unreadable</source>
      <translation>无法读取</translation>
    </message>
    <message>
      <source>Unset FETTLE_REMOTE.</source>
      <translation>请取消设置 FETTLE_REMOTE。</translation>
    </message>
    <message>
      <source>Unset it, or choose one of those.</source>
      <translation>请取消该变量，或从中选择一个。</translation>
    </message>
    <message>
      <source>Unset {variable} to upload.</source>
      <translation>若要上传，请取消设置 {variable}。</translation>
    </message>
    <message>
      <source>Unset {variable}, or copy it here and give its path.</source>
      <translation>请取消 {variable}，或将所需文件复制到本机并指定其路径。</translation>
    </message>
    <message>
      <source>Unsure: the confidence is only %1 %</source>
      <translation>不确定：置信度仅为 %1%</translation>
    </message>
    <message>
      <source>Update Fettle, or correct the version.</source>
      <translation>请更新 Fettle，或更正版本。</translation>
    </message>
    <message>
      <source>Update Fettle.</source>
      <translation>请更新 Fettle。</translation>
    </message>
    <message>
      <source>Update llama.cpp. To check without it, set FETTLE_LLAMA_SERVER=none.</source>
      <translation>请更新 llama.cpp。若不用它检查，请设置 FETTLE_LLAMA_SERVER=none。</translation>
    </message>
    <message>
      <source>Update the driver, or set hardware.devices to cpu. Driver 580 is the last for cards before Turing.</source>
      <translation>请更新驱动，或将 hardware.devices 设为 cpu。580 是支持 Turing 之前显卡的最后一版驱动。</translation>
    </message>
    <message>
      <source>Upload</source>
      <translation>上传</translation>
    </message>
    <message>
      <source>Upload to the Hub</source>
      <translation>上传到 Hub</translation>
    </message>
    <message>
      <source>Upload to {repository}</source>
      <translation>上传到 {repository}</translation>
    </message>
    <message>
      <source>Uploaded to {url}</source>
      <translation>已上传到 {url}</translation>
    </message>
    <message>
      <source>Uploading needs an access token for the Hub.</source>
      <translation>上传需要 Hub 的访问令牌。</translation>
    </message>
    <message>
      <source>Uploading: %1 of %2</source>
      <translation>正在上传：%1 / %2</translation>
    </message>
    <message>
      <source>Use</source>
      <translation>使用</translation>
    </message>
    <message>
      <source>Use 0 for a wrong passage, and 1 or more for a right one. To learn a degree of similarity, set data.task to regression.</source>
      <translation>错误段落请用 0，正确段落用 1 或更大的数。若要学习相似程度，请将 data.task 设为 regression。</translation>
    </message>
    <message>
      <source>Use a card that drives no screen, or lower hardware.micro_batch_tokens.</source>
      <translation>请使用未连接屏幕的显卡，或调低 hardware.micro_batch_tokens。</translation>
    </message>
    <message>
      <source>Use a file with a sample of them.</source>
      <translation>请使用只含其中部分样本的文件。</translation>
    </message>
    <message>
      <source>Use a model as transformers saves it: config.json, the weights and the tokenizer in one folder.</source>
      <translation>请使用 transformers 保存格式的模型：config.json、权重和分词器位于同一文件夹。</translation>
    </message>
    <message>
      <source>Use a model that is not quantized: fp32, fp16 or bf16.</source>
      <translation>请使用未量化的模型：fp32、fp16 或 bf16。</translation>
    </message>
    <message>
      <source>Use a name such as utf-8, windows-1251 or shift_jis.</source>
      <translation>请使用 utf-8、windows-1251 或 shift_jis 等名称。</translation>
    </message>
    <message>
      <source>Use a newer card, or set hardware.devices to cpu.</source>
      <translation>请使用更新的显卡，或将 hardware.devices 设为 cpu。</translation>
    </message>
    <message>
      <source>Use another machine</source>
      <translation>使用其他机器</translation>
    </message>
    <message>
      <source>Use another machine with --host, or run "./run build", which fetches LibTorch.</source>
      <translation>请用 --host 使用其他机器，或运行“./run build”（会下载 LibTorch）。</translation>
    </message>
    <message>
      <source>Use bf16 or fp32. The run can be resumed that way from its last checkpoint.</source>
      <translation>请使用 bf16 或 fp32，之后可从上一个检查点恢复运行。</translation>
    </message>
    <message>
      <source>Use fewer folds, or split by another column.</source>
      <translation>请减少折数，或按其他列划分。</translation>
    </message>
    <message>
      <source>Use fp16, which this card has.</source>
      <translation>请使用此显卡支持的 fp16。</translation>
    </message>
    <message>
      <source>Use fp32 or bf16. If that does not help, the model's weights are damaged.</source>
      <translation>请使用 fp32 或 bf16。如果无效，说明模型的权重已损坏。</translation>
    </message>
    <message>
      <source>Use fp32, or subtract a typical value from all of them.</source>
      <translation>请使用 fp32，或将所有数值减去一个典型值。</translation>
    </message>
    <message>
      <source>Use fp32. On a CPU only bf16 can be faster, and only with AVX-512 BF16, AMX or Arm's BF16.</source>
      <translation>请使用 fp32。在 CPU 上只有 bf16 可能更快，且需要 AVX-512 BF16、AMX 或 Arm 的 BF16。</translation>
    </message>
    <message>
      <source>Use one CPU worker, or install libgloo-dev and build again.</source>
      <translation>请使用单个 CPU 工作进程，或安装 libgloo-dev 后重新构建。</translation>
    </message>
    <message>
      <source>Use one line of ASCII letters, digits and signs, without spaces or percent signs.</source>
      <translation>请使用一行 ASCII 字母、数字和符号，不含空格或百分号。</translation>
    </message>
    <message>
      <source>Use one of these: {routes}.</source>
      <translation>请使用以下之一：{routes}。</translation>
    </message>
    <message>
      <source>Use that release, or move the file away and add the hosts again.</source>
      <translation>请使用该版本，或移走此文件后重新添加主机。</translation>
    </message>
    <message>
      <source>Use the job's GPUs</source>
      <translation>使用作业的 GPU</translation>
    </message>
    <message>
      <source>Use the model's names for the labels, or its numbers from 0, or leave those rows out. If the column is the wrong one, set data.label.</source>
      <translation>请使用模型的标签名称或其从 0 开始的编号，或略去这些行。如果选错了列，请设置 data.label。</translation>
    </message>
    <message>
      <source>Use the model's names for the types, or remove those entities.</source>
      <translation>请使用模型的类型名称，或删除这些实体。</translation>
    </message>
    <message>
      <source>Use these settings</source>
      <translation>使用这些设置</translation>
    </message>
    <message>
      <source>Use {allowed}.</source>
      <translation>请使用 {allowed}。</translation>
    </message>
    <message>
      <source>User</source>
      <translation>用户</translation>
    </message>
    <message>
      <source>Uses a seeded sample of at most this many rows of each file but the test file, for a quick trial.</source>
      <translation>按随机种子从测试文件以外的每个文件中最多抽取这么多行，用于快速试验。</translation>
    </message>
    <message>
      <source>Utilization</source>
      <translation>利用率</translation>
    </message>
    <message>
      <source>Validate on a file with labels, or on a fraction of the training file. To label this one, use fettle predict.</source>
      <translation>请用带标签的文件或训练文件的一部分验证。若要标注此文件，请使用 fettle predict。</translation>
    </message>
    <message>
      <source>Validates on this fold, counted from 1, in place of a fraction. Cross-validation sets it for you.</source>
      <translation>用这一折（从 1 计起）验证，而不是按比例留出。交叉验证会自动设置。</translation>
    </message>
    <message>
      <source>Validation</source>
      <translation>验证</translation>
    </message>
    <message>
      <source>Validation rows</source>
      <translation>验证行</translation>
    </message>
    <message>
      <source>Validation score</source>
      <translation>验证得分</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>取值</translation>
    </message>
    <message>
      <source>Values to try</source>
      <translation>要尝试的取值</translation>
    </message>
    <message>
      <source>Vectors of {file}</source>
      <translation>{file} 的向量</translation>
    </message>
    <message>
      <source>Version %1</source>
      <translation>版本 %1</translation>
    </message>
    <message>
      <source>Vertical bar</source>
      <translation>竖线</translation>
    </message>
    <message>
      <source>View</source>
      <translation>视图</translation>
    </message>
    <message>
      <source>Wait for it to end, stop it, or resume it.</source>
      <translation>请等待其结束，或将其停止或恢复。</translation>
    </message>
    <message>
      <source>Wait for it, or end it with "fettle stop".</source>
      <translation>请等待其结束，或用“fettle stop”停止。</translation>
    </message>
    <message>
      <source>Wait for it, or give another folder with --out.</source>
      <translation>请等待其完成，或用 --out 指定其他文件夹。</translation>
    </message>
    <message>
      <source>Wait for the run to end, or stop it. For an evaluation, give the folder from "fettle evaluate --out".</source>
      <translation>请等待运行结束，或将其停止。若是评估，请指定“fettle evaluate --out”生成的文件夹。</translation>
    </message>
    <message>
      <source>Wait until nothing writes to it, and try again.</source>
      <translation>请等到没有程序写入后再重试。</translation>
    </message>
    <message>
      <source>Wait until the run has ended, or resume it if it failed.</source>
      <translation>请等待运行结束；如果运行失败，请将其恢复。</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>等待</translation>
    </message>
    <message>
      <source>Waiting for a free device</source>
      <translation>等待空闲设备</translation>
    </message>
    <message>
      <source>Waiting for a free device: %1</source>
      <translation>正在等待空闲设备：%1</translation>
    </message>
    <message>
      <source>Waiting, as the Hub asks: %1 left</source>
      <translation>正按 Hub 的要求等待：剩余 %1</translation>
    </message>
    <message>
      <source>Wanted</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>Warm up for a tenth of the run.</source>
      <translation>请将预热设为整个运行的十分之一。</translation>
    </message>
    <message>
      <source>Warm-up</source>
      <translation>预热</translation>
    </message>
    <message>
      <source>Watch its progress</source>
      <translation>查看进度</translation>
    </message>
    <message>
      <source>Watched prompts</source>
      <translation>观察的提示词</translation>
    </message>
    <message>
      <source>Weight (click to change)</source>
      <translation>权重（点击修改）</translation>
    </message>
    <message>
      <source>Weight decay</source>
      <translation>权重衰减</translation>
    </message>
    <message>
      <source>Weighted F1</source>
      <translation>加权 F1</translation>
    </message>
    <message>
      <source>Weighted precision</source>
      <translation>加权精确率</translation>
    </message>
    <message>
      <source>Weighted recall</source>
      <translation>加权召回率</translation>
    </message>
    <message>
      <source>Weights</source>
      <translation>权重</translation>
    </message>
    <message>
      <source>What Fettle can do</source>
      <translation>Fettle 能做什么</translation>
    </message>
    <message>
      <source>What a text that is too long keeps: its head, its tail, or both (a quarter from the head, the rest from the tail).</source>
      <translation>过长文本保留的部分：开头（head）、结尾（tail）或两者（both：四分之一取自开头，其余取自结尾）。</translation>
    </message>
    <message>
      <source>What an embedding model reads before each passage. Automatic: the model's own, if it has one.</source>
      <translation>嵌入模型在每个段落之前读取的内容。自动：模型自带的提示词（如有）。</translation>
    </message>
    <message>
      <source>What an embedding model reads before each query. Automatic: the model's own, if it has one.</source>
      <translation>嵌入模型在每个查询之前读取的内容。自动：模型自带的提示词（如有）。</translation>
    </message>
    <message>
      <source>What becomes of rows whose label is empty, or a marker such as -1 or NA: refuse to train, skip them, or keep the marker as a class. The same goes for dialogues with an empty answer.</source>
      <translation>如何处理标签为空或为 -1、NA 等标记的行：拒绝训练（refuse）、跳过（skip），或将标记保留为一个类别（keep）。回答为空的对话同理。</translation>
    </message>
    <message>
      <source>What stands between the cells of a row.</source>
      <translation>一行中单元格之间的字符。</translation>
    </message>
    <message>
      <source>What the model learns: labels or a score, entities, searching or reranking, dialogues, preferences or plain text. Automatic: judged from the columns, and never plain text.</source>
      <translation>模型要学习的内容：标签或分数、实体、检索或重排序、对话、偏好或纯文本。自动：根据各列判断，但不会判为纯文本。</translation>
    </message>
    <message>
      <source>What the model writes</source>
      <translation>模型生成的内容</translation>
    </message>
    <message>
      <source>What the offsets of entities count, and whether they take each line end as LF or as CRLF, whatever the text has. Automatic: what makes the spans cover whole words.</source>
      <translation>实体偏移量的计数单位，以及是否不论文本实际内容，都将行尾按 LF 或 CRLF 计算。自动：采用能让片段覆盖整词的方式。</translation>
    </message>
    <message>
      <source>What the window remembered comes from a newer Fettle, and was set aside as {path}.</source>
      <translation>窗口记住的内容来自较新的 Fettle，已另存为 {path}。</translation>
    </message>
    <message>
      <source>What the window remembered could not be read, and was set aside as {path}.</source>
      <translation>无法读取窗口记住的内容，已将其另存为 {path}。</translation>
    </message>
    <message>
      <source>What the window remembers</source>
      <translation>窗口记住的内容</translation>
    </message>
    <message>
      <source>What the workers split between them to save memory: nothing, the optimizer's state (zero1), also the gradients (zero2), or also the weights (zero3). Automatic: the fastest that fits.</source>
      <translation>工作进程为节省内存而分摊的内容：不分摊、优化器状态（zero1）、再加梯度（zero2）或再加权重（zero3）。自动：内存够用时最快的方式。</translation>
    </message>
    <message>
      <source>What to draw</source>
      <translation>绘制内容</translation>
    </message>
    <message>
      <source>What to upload</source>
      <translation>上传内容</translation>
    </message>
    <message>
      <source>When capitals matter</source>
      <translation>需要区分大小写时</translation>
    </message>
    <message>
      <source>Where it fails</source>
      <translation>薄弱之处</translation>
    </message>
    <message>
      <source>Whether a dialogue's system turn stays, or is merged into the user's first turn for a chat template that takes none.</source>
      <translation>保留对话中的系统发言，还是在对话模板不接受时将其并入用户的第一条发言。</translation>
    </message>
    <message>
      <source>Whether the first row names the columns.</source>
      <translation>第一行是否为列名。</translation>
    </message>
    <message>
      <source>Whether the labels write fractions with a point or a comma. The other one then groups thousands.</source>
      <translation>标签中的小数点用句点还是逗号。另一个符号则作为千位分隔符。</translation>
    </message>
    <message>
      <source>Whether the model's own weights are trained, or LoRA adapters beside them, of rank 16 unless one is given. Automatic: LoRA if any of its options is given, or if full tuning of a decoder does not fit.</source>
      <translation>训练模型自身的权重，还是训练附加的 LoRA 适配器（未指定时秩为 16）。自动：指定了任一 LoRA 选项，或内存不足以全量微调解码器时，使用 LoRA。</translation>
    </message>
    <message>
      <source>Whole map</source>
      <translation>全图</translation>
    </message>
    <message>
      <source>Widen them to whole words, put spaces around them, or try a model with another tokenizer.</source>
      <translation>请将其扩展为整词、在两侧加空格，或尝试使用其他分词器的模型。</translation>
    </message>
    <message>
      <source>Winner</source>
      <translation>优胜者</translation>
    </message>
    <message>
      <source>With LoRA</source>
      <translation>需用 LoRA</translation>
    </message>
    <message>
      <source>With examples of %1 tokens it needs %2 on each device, which can give %3.</source>
      <translation>样本长 %1 个词元时，每台设备需要 %2，可用 %3。</translation>
    </message>
    <message>
      <source>With examples of mistakes…</source>
      <translation>包含错误示例…</translation>
    </message>
    <message>
      <source>With little text, start from a model that has this head, such as google-bert/bert-base-uncased. Either way, compare the next stage with a run that leaves this one out.</source>
      <translation>文本较少时，请从带有此输出头的模型开始，如 google-bert/bert-base-uncased。无论哪种情况，都请将下一阶段与省略本阶段的运行作比较。</translation>
    </message>
    <message>
      <source>With the model's thresholds: %1</source>
      <translation>使用模型的阈值：%1</translation>
    </message>
    <message>
      <source>With the temperature</source>
      <translation>应用温度后</translation>
    </message>
    <message>
      <source>Without any of the texts…</source>
      <translation>不含任何文本…</translation>
    </message>
    <message>
      <source>Word counts</source>
      <translation>词频</translation>
    </message>
    <message>
      <source>Word search</source>
      <translation>关键词搜索</translation>
    </message>
    <message>
      <source>Worker %1</source>
      <translation>工作进程 %1</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) cannot send straight to another card: {detail}</source>
      <translation>工作进程 {rank}（{device}）无法直接向另一张显卡发送数据：{detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) could not load a library: {detail}</source>
      <translation>工作进程 {rank}（{device}）无法加载某个库：{detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) could not open its port: {detail}</source>
      <translation>工作进程 {rank}（{device}）无法打开端口：{detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) could not reach its card: {detail}</source>
      <translation>工作进程 {rank}（{device}）无法访问其显卡：{detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) crashed with {signal} while {phase}.</source>
      <translation>工作进程 {rank}（{device}）在{phase}时因 {signal} 崩溃。</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) failed while {phase}: {detail}</source>
      <translation>工作进程 {rank}（{device}）在{phase}时失败：{detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) found its card in use or full: {detail}</source>
      <translation>工作进程 {rank}（{device}）的显卡被占用或显存已满：{detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) found no network interface to use: {detail}</source>
      <translation>工作进程 {rank}（{device}）未找到可用的网络接口：{detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) has a card or driver that this build cannot use: {detail}</source>
      <translation>工作进程 {rank}（{device}）的显卡或驱动不适用于此构建：{detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) has made no progress for {seconds} s while {phase}.</source>
      <translation>工作进程 {rank}（{device}）在{phase}时已有 {seconds} 秒没有进展。</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) has no room on its card for NCCL's buffers: {detail}</source>
      <translation>工作进程 {rank}（{device}）的显卡上没有空间容纳 NCCL 的缓冲区：{detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) has the same card as another worker: {detail}</source>
      <translation>工作进程 {rank}（{device}）与另一个工作进程使用同一张显卡：{detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) is being slowed down by heat or by its power supply.</source>
      <translation>工作进程 {rank}（{device}）因过热或供电而变慢。</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) is out of step with the others: {detail}</source>
      <translation>工作进程 {rank}（{device}）与其他进程不同步：{detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) lost or never reached another worker: {detail}</source>
      <translation>工作进程 {rank}（{device}）与另一个工作进程断开或始终未连上：{detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) met a fault in the card itself: {detail}</source>
      <translation>工作进程 {rank}（{device}）遇到显卡自身的故障：{detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) met a limit of the system: {detail}</source>
      <translation>工作进程 {rank}（{device}）达到了系统限制：{detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) met an error in NCCL: {detail}</source>
      <translation>工作进程 {rank}（{device}）遇到 NCCL 错误：{detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) ran a kernel that went wrong: {detail}</source>
      <translation>工作进程 {rank}（{device}）运行的内核出错：{detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) ran out of shared memory: {detail}</source>
      <translation>工作进程 {rank}（{device}）的共享内存耗尽：{detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) was cut off by the display's watchdog: {detail}</source>
      <translation>工作进程 {rank}（{device}）被显示看门狗中止：{detail}</translation>
    </message>
    <message>
      <source>Worker {rank} ({device}) was ended by {signal} while {phase}.</source>
      <translation>工作进程 {rank}（{device}）在{phase}时被 {signal} 终止。</translation>
    </message>
    <message>
      <source>Workers</source>
      <translation>工作进程</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>正在处理…</translation>
    </message>
    <message>
      <source>Worst first. A group has a warning if its whole interval is worse than the score of all rows.</source>
      <translation>最差的在前。如果某组的整个区间都差于全部行的得分，该组会带有警告。</translation>
    </message>
    <message>
      <source>Worst mistakes</source>
      <translation>最严重的错误</translation>
    </message>
    <message>
      <source>Worst rows</source>
      <translation>最差的行</translation>
    </message>
    <message>
      <source>Write CSV, Parquet or JSON Lines, which have no such limit.</source>
      <translation>请写为 CSV、Parquet 或 JSON Lines，它们没有这种限制。</translation>
    </message>
    <message>
      <source>Write a range like training.learning_rate=1e-5..1e-3, or a list like training.batch_size=16,32.</source>
      <translation>范围写法示例：training.learning_rate=1e-5..1e-3；列表写法示例：training.batch_size=16,32。</translation>
    </message>
    <message>
      <source>Write each label's number before its name, with a tab between them.</source>
      <translation>请在每个标签的名称前写上其编号，中间用制表符分隔。</translation>
    </message>
    <message>
      <source>Write each query as JSON on a line of its own, such as "How do I pay?".</source>
      <translation>请将每个查询以 JSON 形式单独写一行，例如 "如何付款？"。</translation>
    </message>
    <message>
      <source>Write it as OWNER/NAME or NAME, each of up to 96 letters and digits with a single -, _ or . between them.</source>
      <translation>请写成 OWNER/NAME 或 NAME，每部分最多 96 个字母和数字，其间可用单个 -、_ 或 . 分隔。</translation>
    </message>
    <message>
      <source>Write it as hf://datasets/OWNER/NAME. For a private or gated dataset, set HF_TOKEN.</source>
      <translation>请写成 hf://datasets/OWNER/NAME。私有或受限数据集需设置 HF_TOKEN。</translation>
    </message>
    <message>
      <source>Write it like --set training.epochs=3.</source>
      <translation>写法示例：--set training.epochs=3。</translation>
    </message>
    <message>
      <source>Write it like 2x12GB.</source>
      <translation>写法示例：2x12GB。</translation>
    </message>
    <message>
      <source>Write it like training.seed=1,2,3.</source>
      <translation>写法示例：training.seed=1,2,3。</translation>
    </message>
    <message>
      <source>Write model.chat_date as year, month and day, or remove it.</source>
      <translation>请按年、月、日书写 model.chat_date，或将其移除。</translation>
    </message>
    <message>
      <source>Write the assistant's answer into each, or set data.unlabelled to skip.</source>
      <translation>请为每行填入助手的回答，或将 data.unlabelled 设为 skip。</translation>
    </message>
    <message>
      <source>Write the labels of both files in the same way, or score this one afterwards with fettle evaluate.</source>
      <translation>请统一两个文件的标签写法，或之后用 fettle evaluate 对此文件评分。</translation>
    </message>
    <message>
      <source>Write them as a JSON list, and give each message a role and a content. Or turn on data.skip_ragged to leave those rows out.</source>
      <translation>请写成 JSON 列表，并为每条消息提供 role 和 content；或开启 data.skip_ragged 以略去这些行。</translation>
    </message>
    <message>
      <source>Write them to another file.</source>
      <translation>请写入其他文件。</translation>
    </message>
    <message>
      <source>Write {mask} where the model is to guess a word. To get labels, continue from this model with a file of labelled texts.</source>
      <translation>请在要让模型预测词语的位置写上 {mask}。若要得到标签，请用带标签文本的文件从此模型继续训练。</translation>
    </message>
    <message>
      <source>Writing %1: %2 of %3</source>
      <translation>正在写入 %1：%2 / %3</translation>
    </message>
    <message>
      <source>Writing…</source>
      <translation>正在生成…</translation>
    </message>
    <message>
      <source>Wrong boundary</source>
      <translation>边界错误</translation>
    </message>
    <message>
      <source>Wrong type</source>
      <translation>类型错误</translation>
    </message>
    <message>
      <source>XLS, or XLSX with a password</source>
      <translation>XLS，或带密码的 XLSX</translation>
    </message>
    <message>
      <source>Year first</source>
      <translation>年在前</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>You</source>
      <translation>您</translation>
    </message>
    <message>
      <source>You label a few → Fettle guesses the rest</source>
      <translation>您标注少量 → Fettle 推测其余</translation>
    </message>
    <message>
      <source>You stopped at suspect %1 of %2.</source>
      <translation>您上次停在可疑项 %1 / %2。</translation>
    </message>
    <message>
      <source>Your data, label edits and runs are not affected. Open a file or a config to go on.</source>
      <translation>您的数据、标签修改和运行不受影响。请打开文件或配置以继续。</translation>
    </message>
    <message>
      <source>Your data: a CSV, TSV, XLSX, JSON, Parquet, CoNLL or text file, a folder per class or in BEIR's layout, or hf://datasets/OWNER/NAME. It is never written to.</source>
      <translation>您的数据：CSV、TSV、XLSX、JSON、Parquet、CoNLL 或文本文件，每类一个文件夹或 BEIR 结构的文件夹，或 hf://datasets/OWNER/NAME。不会被写入。</translation>
    </message>
    <message>
      <source>Your default</source>
      <translation>您的默认值</translation>
    </message>
    <message>
      <source>Your own file stays as it is.</source>
      <translation>您自己的文件保持不变。</translation>
    </message>
    <message>
      <source>ZIP with a password</source>
      <translation>带密码的 ZIP</translation>
    </message>
    <message>
      <source>ZIP with no table in it</source>
      <translation>不含表格的 ZIP</translation>
    </message>
    <message>
      <source>ZIP, ODS, DOCX or XLSB</source>
      <translation>ZIP、ODS、DOCX 或 XLSB</translation>
    </message>
    <message>
      <source>a Hub name or a folder</source>
      <translation>Hub 上的名称或文件夹</translation>
    </message>
    <message>
      <source>a JSON object with "_id" and "text"</source>
      <translation>带有“_id”和“text”的 JSON 对象</translation>
    </message>
    <message>
      <source>a base model</source>
      <translation>某个基础模型</translation>
    </message>
    <message>
      <source>a cell refers to a text that is not there</source>
      <translation>某个单元格引用了不存在的文本</translation>
    </message>
    <message>
      <source>a column's name, its number from 0, or a list of those</source>
      <translation>列名、从 0 起的列号，或它们的列表</translation>
    </message>
    <message>
      <source>a column's name, or its number from 0</source>
      <translation>列名或从 0 起的列号</translation>
    </message>
    <message>
      <source>a list of up to {count} entries, each cpu or cuda:N</source>
      <translation>最多 {count} 项的列表，每项为 cpu 或 cuda:N</translation>
    </message>
    <message>
      <source>a number from {min} to {max}</source>
      <translation>{min} 到 {max} 之间的数</translation>
    </message>
    <message>
      <source>a number from {min} up</source>
      <translation>不小于 {min} 的数</translation>
    </message>
    <message>
      <source>a path</source>
      <translation>路径</translation>
    </message>
    <message>
      <source>a path, or a fraction from 0 to below 1</source>
      <translation>路径，或不小于 0 且小于 1 的比例</translation>
    </message>
    <message>
      <source>a proxy or a sign-in page is probably in the way</source>
      <translation>可能被代理或登录页面拦截</translation>
    </message>
    <message>
      <source>a query's id, a document's id and a whole number</source>
      <translation>查询 ID、文档 ID 加一个整数</translation>
    </message>
    <message>
      <source>a whole number from {min} to {max}</source>
      <translation>{min} 到 {max} 之间的整数</translation>
    </message>
    <message>
      <source>a whole number from {min} up</source>
      <translation>不小于 {min} 的整数</translation>
    </message>
    <message>
      <source>about %1</source>
      <translation>约 %1</translation>
    </message>
    <message>
      <source>an older one</source>
      <translation>较旧的版本</translation>
    </message>
    <message>
      <source>any of %1 labels per row</source>
      <translation>每行取 %1 个标签中的任意个</translation>
    </message>
    <message>
      <source>auto, or {other}</source>
      <translation>auto，或{other}</translation>
    </message>
    <message>
      <source>balanced, or an object with a positive number per label name</source>
      <translation>balanced，或为每个标签名给出一个正数的对象</translation>
    </message>
    <message>
      <source>better</source>
      <translation>更好</translation>
    </message>
    <message>
      <source>bytes of memory</source>
      <translation>字节内存</translation>
    </message>
    <message>
      <source>bytes of text</source>
      <translation>字节文本</translation>
    </message>
    <message>
      <source>communicating</source>
      <translation>通信</translation>
    </message>
    <message>
      <source>connecting</source>
      <translation>连接</translation>
    </message>
    <message>
      <source>could be chance</source>
      <translation>可能是偶然</translation>
    </message>
    <message>
      <source>cut</source>
      <translation>截断</translation>
    </message>
    <message>
      <source>d MMM HH:mm</source>
      <translation>M月d日 HH:mm</translation>
    </message>
    <message>
      <source>dialogues to learn answers from</source>
      <translation>用于学习回答的对话</translation>
    </message>
    <message>
      <source>dropped</source>
      <translation>已丢弃</translation>
    </message>
    <message>
      <source>entity types: %1</source>
      <translation>实体类型：%1</translation>
    </message>
    <message>
      <source>evaluating</source>
      <translation>评估</translation>
    </message>
    <message>
      <source>fp16 overflows at step {step} however far the loss is scaled down.</source>
      <translation>无论如何缩小损失，fp16 都会在第 {step} 步溢出。</translation>
    </message>
    <message>
      <source>fp32's memory with faster, slightly rounder products. It needs an Ampere card or newer.</source>
      <translation>内存与 fp32 相同，乘法更快、精度略低。需要 Ampere 或更新的显卡。</translation>
    </message>
    <message>
      <source>in the backward pass</source>
      <translation>反向传播</translation>
    </message>
    <message>
      <source>in the forward pass</source>
      <translation>前向传播</translation>
    </message>
    <message>
      <source>it did not answer for a minute</source>
      <translation>一分钟内没有响应</translation>
    </message>
    <message>
      <source>it did not load the model within an hour</source>
      <translation>一小时内未能加载模型</translation>
    </message>
    <message>
      <source>it does not match its checksum</source>
      <translation>文件与其校验和不符</translation>
    </message>
    <message>
      <source>it does not show the repository</source>
      <translation>未显示该仓库</translation>
    </message>
    <message>
      <source>it does not start with a header of at most 16 MB</source>
      <translation>文件开头不是 16 MB 以内的文件头</translation>
    </message>
    <message>
      <source>it ended without a message</source>
      <translation>已退出且没有任何消息</translation>
    </message>
    <message>
      <source>it ended without a word</source>
      <translation>程序结束时没有任何消息</translation>
    </message>
    <message>
      <source>it ends before its header</source>
      <translation>文件在文件头之前就结束了</translation>
    </message>
    <message>
      <source>it ends early</source>
      <translation>文件提前结束</translation>
    </message>
    <message>
      <source>it ends inside its header</source>
      <translation>文件在文件头中间结束</translation>
    </message>
    <message>
      <source>it ends too early</source>
      <translation>文件过早结束</translation>
    </message>
    <message>
      <source>it gave no receipt for a part of a file</source>
      <translation>未确认收到文件的某个分块</translation>
    </message>
    <message>
      <source>it has no head for any task, like a base model</source>
      <translation>它和基础模型一样，没有任何任务的输出头</translation>
    </message>
    <message>
      <source>it has no head for the task that was chosen</source>
      <translation>它没有所选任务的输出头</translation>
    </message>
    <message>
      <source>it has text that is not UTF-8</source>
      <translation>其中含有非 UTF-8 的文本</translation>
    </message>
    <message>
      <source>it holds no worker</source>
      <translation>其中没有工作进程</translation>
    </message>
    <message>
      <source>it is a folder</source>
      <translation>这是一个文件夹</translation>
    </message>
    <message>
      <source>it is compressed, which PyTorch never does</source>
      <translation>文件被压缩了，而 PyTorch 从不这样做</translation>
    </message>
    <message>
      <source>it is no folder with a config.json</source>
      <translation>它不是含有 config.json 的文件夹</translation>
    </message>
    <message>
      <source>it is not a JSON object</source>
      <translation>它不是 JSON 对象</translation>
    </message>
    <message>
      <source>it is not a regular file</source>
      <translation>这不是普通文件</translation>
    </message>
    <message>
      <source>it is not a table of examples</source>
      <translation>它不是样本表</translation>
    </message>
    <message>
      <source>it names a file outside the model's folder</source>
      <translation>它指向了模型文件夹之外的文件</translation>
    </message>
    <message>
      <source>it puts no token, such as [CLS], before a text</source>
      <translation>它不会在文本前添加 [CLS] 之类的词元</translation>
    </message>
    <message>
      <source>its answer is not JSON</source>
      <translation>其响应不是 JSON</translation>
    </message>
    <message>
      <source>its answer is not one that the Hub gives</source>
      <translation>其响应不是 Hub 会给出的响应</translation>
    </message>
    <message>
      <source>its answer names no commit</source>
      <translation>其响应未指明提交</translation>
    </message>
    <message>
      <source>its chat template is not a text</source>
      <translation>其对话模板不是文本</translation>
    </message>
    <message>
      <source>its header is not a list of tensors</source>
      <translation>文件头不是张量列表</translation>
    </message>
    <message>
      <source>its parts have different columns</source>
      <translation>各部分的列不一致</translation>
    </message>
    <message>
      <source>its tokenizer has no mask token</source>
      <translation>其分词器没有掩码词元</translation>
    </message>
    <message>
      <source>levels of nesting</source>
      <translation>层嵌套</translation>
    </message>
    <message>
      <source>llama.cpp applies the chat template differently for {count} of {rows} prompts. In one, it writes "{other}" where Fettle has "{own}".</source>
      <translation>在 {rows} 条提示词中，llama.cpp 对 {count} 条套用对话模板的方式不同。其中一条它写的是“{other}”，而 Fettle 是“{own}”。</translation>
    </message>
    <message>
      <source>llama.cpp does not start with the model's chat template: {detail}</source>
      <translation>llama.cpp 无法使用模型的对话模板启动：{detail}</translation>
    </message>
    <message>
      <source>llama.cpp gives other token ids for {count} of {rows} prompts, such as "{text}"</source>
      <translation>在 {rows} 条提示词中，llama.cpp 对 {count} 条给出了不同的词元 ID，例如“{text}”</translation>
    </message>
    <message>
      <source>llama.cpp gives other token ids than Fettle for {count} of {rows} prompts, such as "{text}".</source>
      <translation>在 {rows} 条提示词中，llama.cpp 对 {count} 条给出了与 Fettle 不同的词元 ID，例如“{text}”。</translation>
    </message>
    <message>
      <source>llama.cpp reads at most three end tokens from a file, so it may not stop at these: {tokens}.</source>
      <translation>llama.cpp 只从文件中读取三个结束词元，因此可能不会在这些词元处停止：{tokens}。</translation>
    </message>
    <message>
      <source>loading</source>
      <translation>加载</translation>
    </message>
    <message>
      <source>model-labelled</source>
      <translation>模型标注</translation>
    </message>
    <message>
      <source>model.max_length is {max_length}, and this model can take {limit} tokens.</source>
      <translation>model.max_length 为 {max_length}，而此模型最多接受 {limit} 个词元。</translation>
    </message>
    <message>
      <source>model.safetensors or pytorch_model.bin</source>
      <translation>model.safetensors 或 pytorch_model.bin</translation>
    </message>
    <message>
      <source>new in the first ten</source>
      <translation>新进前十</translation>
    </message>
    <message>
      <source>no entity</source>
      <translation>无实体</translation>
    </message>
    <message>
      <source>no label</source>
      <translation>无标签</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>not used</source>
      <translation>未使用</translation>
    </message>
    <message>
      <source>one occurs twice</source>
      <translation>有一个出现了两次</translation>
    </message>
    <message>
      <source>one of %1 labels per row</source>
      <translation>每行取 %1 个标签之一</translation>
    </message>
    <message>
      <source>one of its lists is too short</source>
      <translation>其中一个列表过短</translation>
    </message>
    <message>
      <source>one of its values is of the wrong kind</source>
      <translation>其中一个值的类型有误</translation>
    </message>
    <message>
      <source>one of {choices}</source>
      <translation>{choices} 之一</translation>
    </message>
    <message>
      <source>one of {choices}, or any other single character</source>
      <translation>{choices} 之一，或其他任意单个字符</translation>
    </message>
    <message>
      <source>owner/name, or a folder</source>
      <translation>所有者/名称，或文件夹</translation>
    </message>
    <message>
      <source>pairs of a better and a worse answer</source>
      <translation>一好一差的回答对</translation>
    </message>
    <message>
      <source>peak memory %1</source>
      <translation>内存峰值 %1</translation>
    </message>
    <message>
      <source>plain text to learn from</source>
      <translation>用于学习的纯文本</translation>
    </message>
    <message>
      <source>queries with passages to rerank</source>
      <translation>查询及待重排序的段落</translation>
    </message>
    <message>
      <source>queries with their passages</source>
      <translation>查询及其段落</translation>
    </message>
    <message>
      <source>question answering (finding the answer in a passage)</source>
      <translation>问答（在段落中查找答案）</translation>
    </message>
    <message>
      <source>reason: %1</source>
      <translation>原因：%1</translation>
    </message>
    <message>
      <source>reference</source>
      <translation>基准</translation>
    </message>
    <message>
      <source>replies that were not asked for</source>
      <translation>未经请求的响应</translation>
    </message>
    <message>
      <source>reward %1</source>
      <translation>奖励 %1</translation>
    </message>
    <message>
      <source>saving</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>scores per row: %1</source>
      <translation>每行分数个数：%1</translation>
    </message>
    <message>
      <source>scoring</source>
      <translation>评分</translation>
    </message>
    <message>
      <source>standard output</source>
      <translation>标准输出</translation>
    </message>
    <message>
      <source>starting</source>
      <translation>启动</translation>
    </message>
    <message>
      <source>steps</source>
      <translation>步</translation>
    </message>
    <message>
      <source>text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>the address is neither HTTPS nor HTTP</source>
      <translation>地址既不是 HTTPS 也不是 HTTP</translation>
    </message>
    <message>
      <source>the file is not valid JSON</source>
      <translation>文件不是有效的 JSON</translation>
    </message>
    <message>
      <source>the model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>the object does not give each name a number of its own</source>
      <translation>该对象没有为每个名称给出各自的编号</translation>
    </message>
    <message>
      <source>the parts that it asks for do not add up to the file</source>
      <translation>其要求的分块加起来与文件不符</translation>
    </message>
    <message>
      <source>the run has not finished</source>
      <translation>该运行尚未完成</translation>
    </message>
    <message>
      <source>the same as the chosen one</source>
      <translation>与选中回答相同</translation>
    </message>
    <message>
      <source>there are none</source>
      <translation>一个也没有</translation>
    </message>
    <message>
      <source>tokenizer.json or vocabulary</source>
      <translation>tokenizer.json 或词表</translation>
    </message>
    <message>
      <source>tokenizer_config.json ({settings}) and tokenizer.json split text differently. Fettle follows tokenizer_config.json, as transformers does.</source>
      <translation>tokenizer_config.json（{settings}）与 tokenizer.json 的分词方式不同。Fettle 与 transformers 一样，以 tokenizer_config.json 为准。</translation>
    </message>
    <message>
      <source>too many redirects</source>
      <translation>重定向次数过多</translation>
    </message>
    <message>
      <source>train_batch_size is {total}, but {each} per device × {accumulation} accumulated × {devices} {devices|device|devices} make {product}. {product} was taken.</source>
      <translation>train_batch_size 为 {total}，但每台设备 {each} × 累积 {accumulation} 次 × {devices} 台设备等于 {product}。已采用 {product}。</translation>
    </message>
    <message>
      <source>trained for %1</source>
      <translation>已训练 %1</translation>
    </message>
    <message>
      <source>training</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>training, model-labelled</source>
      <translation>训练，模型标注</translation>
    </message>
    <message>
      <source>transformers loads this tokenizer as a {name}, which may split text differently from the model's tokenizer files. Fettle follows the files, and so will the trained model.</source>
      <translation>transformers 将此分词器加载为 {name}，其分词方式可能与模型的分词器文件不同。Fettle 以这些文件为准，训练出的模型也是如此。</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true 或 false</translation>
    </message>
    <message>
      <source>up to %1</source>
      <translation>最长 %1</translation>
    </message>
    <message>
      <source>updating</source>
      <translation>更新</translation>
    </message>
    <message>
      <source>used by %1</source>
      <translation>被 %1 占用</translation>
    </message>
    <message>
      <source>validation</source>
      <translation>验证</translation>
    </message>
    <message>
      <source>was %1</source>
      <translation>原第 %1 位</translation>
    </message>
    <message>
      <source>worse</source>
      <translation>更差</translation>
    </message>
    <message>
      <source>{address} is not an IP address.</source>
      <translation>{address} 不是 IP 地址。</translation>
    </message>
    <message>
      <source>{advice}</source>
      <translation>{advice}</translation>
    </message>
    <message>
      <source>{count|# row has|# rows have} nothing in the column {column}. Each counts as a group of its own.</source>
      <translation>有 {count} 行的 {column} 列为空。每行各算一组。</translation>
    </message>
    <message>
      <source>{count|A row|# rows} could not be answered: {detail}</source>
      <translation>有 {count} 行无法回答：{detail}</translation>
    </message>
    <message>
      <source>{count|An answer was|# answers were} cut off by the limit on tokens, before the model had ended.</source>
      <translation>有 {count} 条回答在模型写完之前被词元上限截断。</translation>
    </message>
    <message>
      <source>{count|GPU|GPUs} {cards}</source>
      <translation>{count|GPU|GPU} {cards}</translation>
    </message>
    <message>
      <source>{count} entity {count|type has|types have} fewer than {least} entities to train on: {types}.</source>
      <translation>有 {count} 种实体类型可用于训练的实体少于 {least} 个：{types}。</translation>
    </message>
    <message>
      <source>{count} label {count|edit is|edits are} for rows that the data no longer has.</source>
      <translation>有 {count} 项标签修改对应的行已不在数据中。</translation>
    </message>
    <message>
      <source>{count} of the {texts} texts for {rows} {count|is|are} longer than {max_length} tokens, and {count|is|are} cut.</source>
      <translation>用于{rows}的 {texts} 条文本中，有 {count} 条超过 {max_length} 个词元，会被截断。</translation>
    </message>
    <message>
      <source>{count} of {rows} texts are longer than {max_length} tokens and are cut.</source>
      <translation>{rows} 条文本中有 {count} 条超过 {max_length} 个词元，将被截断。</translation>
    </message>
    <message>
      <source>{count} rows are held out in place of about {wanted}, because rows of one group or time stay together.</source>
      <translation>留出了 {count} 行而不是约 {wanted} 行，因为同一分组或同一时间的行不会拆开。</translation>
    </message>
    <message>
      <source>{count} test {count|row has|rows have} a text that is also trained on, first on line {line}.</source>
      <translation>有 {count} 个测试行的文本也用于训练，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} test {count|row has|rows have} nearly the text of a training row, first on line {line}.</source>
      <translation>有 {count} 个测试行的文本与某个训练行几乎相同，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} test {count|row has|rows have} the text of a validation row, first on line {line}.</source>
      <translation>有 {count} 个测试行的文本与某个验证行相同，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} training {count|row repeats|rows repeat} an earlier one, first on line {line}.</source>
      <translation>有 {count} 个训练行与之前的行重复，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} training {count|row repeats|rows repeat} an earlier prompt with another answer, first on line {line}.</source>
      <translation>有 {count} 个训练行重复了之前的提示词但回答不同，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} training {count|row repeats|rows repeat} an earlier text with another label, first on line {line}.</source>
      <translation>有 {count} 个训练行与之前的文本重复但标签不同，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} validation {count|row has|rows have} a text that is also trained on, first on line {line}.</source>
      <translation>有 {count} 个验证行的文本也用于训练，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} validation {count|row has|rows have} nearly the text of a training row, first on line {line}.</source>
      <translation>有 {count} 个验证行的文本与某个训练行几乎相同，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|cell holds|cells hold} an error or a formula with no result, first on line {line}.</source>
      <translation>有 {count} 个单元格含有错误或没有结果的公式，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|cell starts|cells start} with = + - or @, and got an apostrophe before that, so that no spreadsheet runs {count|it|them}.</source>
      <translation>有 {count} 个单元格以 = + - 或 @ 开头，已在前面加上撇号，以免被电子表格执行。</translation>
    </message>
    <message>
      <source>{count} {count|class has|classes have} only one row: {labels}.</source>
      <translation>有 {count} 个类别只有一行：{labels}。</translation>
    </message>
    <message>
      <source>{count} {count|file is|files are} not plain text and {count|is|are} left out: {names}.</source>
      <translation>有 {count} 个文件不是纯文本，已略去：{names}。</translation>
    </message>
    <message>
      <source>{count} {count|judgement gives|judgements give} a document another grade than an earlier one for the same query: first "{id}" on line {line}. The later grade is used.</source>
      <translation>有 {count} 条相关性判断给文档的等级与同一查询先前的判断不同：首见于第 {line} 行的“{id}”。采用较晚出现的等级。</translation>
    </message>
    <message>
      <source>{count} {count|judgement names|judgements name} a document that corpus.jsonl lacks: first "{id}" on line {line}. Such a document is not trained on, and in a score it counts as not found.</source>
      <translation>有 {count} 条相关性判断引用了 corpus.jsonl 中没有的文档：首见于第 {line} 行的“{id}”。这类文档不参与训练，评分时计为未找到。</translation>
    </message>
    <message>
      <source>{count} {count|judgement names|judgements name} a query that queries.jsonl lacks, and {count|is|are} left out: first "{id}" on line {line}.</source>
      <translation>有 {count} 条相关性判断引用了 queries.jsonl 中没有的查询，已略去：首见于第 {line} 行的“{id}”。</translation>
    </message>
    <message>
      <source>{count} {count|label has|labels have} fewer than 5 rows: {labels}.</source>
      <translation>有 {count} 个标签不足 5 行：{labels}。</translation>
    </message>
    <message>
      <source>{count} {count|label has|labels have} validation rows and no training row: {labels}.</source>
      <translation>有 {count} 个标签只有验证行而没有训练行：{labels}。</translation>
    </message>
    <message>
      <source>{count} {count|phrase has|phrases have} more than one type. "{phrase}" is {type} on line {tagged_line}, and {other_type} on line {other_line}.</source>
      <translation>有 {count} 个短语具有多种类型。“{phrase}”在第 {tagged_line} 行是 {type}，在第 {other_line} 行是 {other_type}。</translation>
    </message>
    <message>
      <source>{count} {count|phrase is an entity in some places and not in others|phrases are entities in some places and not in others}. "{phrase}" is {type} on line {tagged_line}, and untagged on line {untagged_line}.</source>
      <translation>有 {count} 个短语在有些地方是实体，在另一些地方不是。“{phrase}”在第 {tagged_line} 行是 {type}，在第 {untagged_line} 行未标记。</translation>
    </message>
    <message>
      <source>{count} {count|query has|queries have} no relevant passage and {count|is|are} left out, first on line {line}.</source>
      <translation>有 {count} 个查询没有相关段落，已略去，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|query has|queries have} the same passage as right and as wrong, first on line {line}. It is taken as right.</source>
      <translation>有 {count} 个查询将同一段落既列为正确又列为错误，首见于第 {line} 行。该段落按正确处理。</translation>
    </message>
    <message>
      <source>{count} {count|response is a preview, a test or spam and is|responses are previews, tests or spam and are} left out, first on line {line}.</source>
      <translation>有 {count} 份答卷属于预览、测试或垃圾信息，已略去，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|row annotates|rows annotate} an earlier row's text again, first on line {line}. Each text is trained on once.</source>
      <translation>有 {count} 行重复标注了前面某行的文本，首见于第 {line} 行。每条文本在训练数据中只计一次。</translation>
    </message>
    <message>
      <source>{count} {count|row does|rows do} not hold two answers to one prompt, first on line {line}.</source>
      <translation>有 {count} 行不含针对同一提示词的两个回答，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|row ends|rows end} with a turn that has no answer, first on line {line}.</source>
      <translation>有 {count} 行以没有回答的发言结尾，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|row has a label|rows have labels} in {columns} that the model never saw, first on line {line}: {labels}. The model has: {known}.</source>
      <translation>有 {count} 行在 {columns} 中的标签是模型从未见过的，首见于第 {line} 行：{labels}。模型的标签有：{known}。</translation>
    </message>
    <message>
      <source>{count} {count|row has an empty passage|rows have empty passages}, first on line {line}. An empty passage is not trained on.</source>
      <translation>有 {count} 行含空段落，首见于第 {line} 行。空段落不参与训练。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} a relevance in "{column}" that is no whole number, first "{cell}" on line {line}.</source>
      <translation>有 {count} 行在“{column}”中的相关性不是整数，首见于第 {line} 行的“{cell}”。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} a turn whose role is not known, first "{found}" on line {line}.</source>
      <translation>有 {count} 行含有角色未知的发言，首个是第 {line} 行的“{found}”。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} a turn with a part that is not text, first "{found}" on line {line}.</source>
      <translation>有 {count} 行的发言含有非文本部分，首个是第 {line} 行的“{found}”。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} an apostrophe before = + - or @, first on line {line}. It was taken for a spreadsheet's mark of a text, and removed.</source>
      <translation>有 {count} 行在 = + - 或 @ 之前带有撇号，首次出现在第 {line} 行。它被视为电子表格的文本标记，已去除。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} an empty label, or a marker such as -1 or NA, first on line {line}.</source>
      <translation>有 {count} 行的标签为空或为 -1、NA 等标记，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} an empty text, first on line {line}.</source>
      <translation>有 {count} 行的文本为空，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} entities of a type that the model never saw, first on line {line}: {types}. The model has: {known}.</source>
      <translation>有 {count} 行的实体类型是模型从未见过的，首见于第 {line} 行：{types}。模型的类型有：{known}。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} fewer than {columns} cells, first on line {line}. The missing cells count as empty.</source>
      <translation>有 {count} 行少于 {columns} 个单元格，首见于第 {line} 行。缺少的单元格视为空。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} lists of words and tags of unequal length, and {count|is|are} left out. Line {line} has {words} {words|word|words} and {tags} {tags|tag|tags}.</source>
      <translation>有 {count} 行的词列表与标记列表长度不等，已略去。第 {line} 行有 {words} 个词和 {tags} 个标记。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} more than {columns} cells, first on line {line}.</source>
      <translation>有 {count} 行多于 {columns} 个单元格，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} nearly the same text as another, first on line {line}.</source>
      <translation>有 {count} 行的文本与另一行几乎相同，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no answer to learn, or an empty one, first on line {line}.</source>
      <translation>有 {count} 行没有可学习的回答或回答为空，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no label and {count|is|are} left out as not annotated yet, first on line {line}.</source>
      <translation>有 {count} 行没有标签，被视为尚未标注而略去，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no label yet and {count|is|are} left out, first on line {line}.</source>
      <translation>有 {count} 行尚无标签，已略去，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no label yet, and {count|is|are} not trained on.</source>
      <translation>有 {count} 行尚无标签，不参与训练。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no label, first on line {line}. That was taken to mean that none of the labels applies.</source>
      <translation>有 {count} 行没有标签，首见于第 {line} 行。这被视为所有标签都不适用。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no list of spans or tags that can be read, and {count|is|are} left out. Line {line} has: {cell}</source>
      <translation>有 {count} 行没有可读取的片段或标记列表，已略去。第 {line} 行为：{cell}</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no query and {count|is|are} left out, first on line {line}.</source>
      <translation>有 {count} 行没有查询，已略去，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} no text and {count|is|are} left out, first on line {line}.</source>
      <translation>有 {count} 行没有文本，已略去，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} passages that are neither texts nor objects with a "text", first on line {line}.</source>
      <translation>有 {count} 行的段落既不是文本，也不是带有“text”的对象，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} the answer "reject" and {count|is|are} left out, first on line {line}.</source>
      <translation>有 {count} 行的答案为“reject”，已略去，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} the label {markers}, which often stands for a missing label.</source>
      <translation>有 {count} 行的标签为 {markers}，这通常表示标签缺失。</translation>
    </message>
    <message>
      <source>{count} {count|row has|rows have} words that {count|its|their} text lacks, and {count|is|are} left out, first on line {line}.</source>
      <translation>有 {count} 行含有其文本中没有的词，已略去，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|row is|rows are} left out, as {option} says.</source>
      <translation>已按 {option} 的设置略去 {count} 行。</translation>
    </message>
    <message>
      <source>{count} {count|row is|rows are} model-labelled, and never validated on.</source>
      <translation>有 {count} 行由模型标注，绝不会用于验证。</translation>
    </message>
    <message>
      <source>{count} {count|row ranks|rows rank} the same two answers as an earlier row, the other way round, first on line {line}.</source>
      <translation>有 {count} 行的两个回答与前面某行相同，但优劣顺序相反，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|row repeats|rows repeat} an earlier query, first on line {line}. Their passages go to that row, so that a query is held out whole and scored once.</source>
      <translation>有 {count} 行重复了前面的查询，首见于第 {line} 行。其段落会并入先前那一行，使每个查询整体留出且只评分一次。</translation>
    </message>
    <message>
      <source>{count} {count|row spills|rows spill} into columns that have no name, first on line {line}. Those cells are not used.</source>
      <translation>有 {count} 行延伸到没有名称的列，首见于第 {line} 行。这些单元格不会使用。</translation>
    </message>
    <message>
      <source>{count} {count|row that was|rows that were} skipped, ignored or discarded by annotators {count|is|are} left out, first on line {line}.</source>
      <translation>有 {count} 行被标注者跳过、忽略或丢弃，已略去，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|row|rows} of the pool {count|has|have} more cells than there are columns, first on line {line}. The texts may be cut short.</source>
      <translation>文本池中有 {count} 行的单元格数多于列数，首见于第 {line} 行。文本可能不完整。</translation>
    </message>
    <message>
      <source>{count} {count|span does|spans do} not cover the text that the file says. Line {line} has "{text}" in place of "{quote}".</source>
      <translation>有 {count} 个片段覆盖的文本与文件所写的不符。第 {line} 行是“{text}”，而不是“{quote}”。</translation>
    </message>
    <message>
      <source>{count} {count|span has|spans have} a space at an end, first "{text}" on line {line}. The spaces were taken off.</source>
      <translation>有 {count} 个片段的首尾带空格，首见于第 {line} 行的“{text}”。空格已去除。</translation>
    </message>
    <message>
      <source>{count} {count|span lies outside its text or is empty, and is|spans lie outside their texts or are empty, and are} left out. Line {line} has {start} to {end}, in a text of {length} characters.</source>
      <translation>有 {count} 个片段超出文本范围或为空，已略去。第 {line} 行的片段为 {start} 到 {end}，而文本有 {length} 个字符。</translation>
    </message>
    <message>
      <source>{count} {count|span overlaps a longer or earlier one, and is|spans overlap a longer or earlier one, and are} left out, first "{text}" on line {line}.</source>
      <translation>有 {count} 个片段与更长或更靠前的片段重叠，已略去，首见于第 {line} 行的“{text}”。</translation>
    </message>
    <message>
      <source>{count} {count|span starts or ends|spans start or end} inside a word, first "{text}" in "{word}" on line {line}.</source>
      <translation>有 {count} 个片段在词的中间开始或结束，首见于第 {line} 行“{word}”中的“{text}”。</translation>
    </message>
    <message>
      <source>{count} {count|tag continues|tags continue} an entity that has no start, first {tag} on line {line}. Each was taken to start one.</source>
      <translation>有 {count} 个标记延续了没有开头的实体，首见于第 {line} 行的 {tag}。均已视为实体的开头。</translation>
    </message>
    <message>
      <source>{count} {count|text has|texts have} no mask in the part that the model reads, and {count|stays as it is|stay as they are}.</source>
      <translation>有 {count} 条文本在模型读取的部分中没有掩码，保持原样。</translation>
    </message>
    <message>
      <source>{count} {count|text is|texts are} longer than the model reads at once, and cut into {windows} windows that overlap.</source>
      <translation>有 {count} 条文本超过模型一次能读取的长度，已切分为 {windows} 个相互重叠的窗口。</translation>
    </message>
    <message>
      <source>{count} {count|word has|words have} more cells than there are columns, first on line {line}.</source>
      <translation>有 {count} 个词的单元格数多于列数，首见于第 {line} 行。</translation>
    </message>
    <message>
      <source>{count} {count|word has|words have} no tag, first on line {line}. That was taken to mean O.</source>
      <translation>有 {count} 个词没有标记，首见于第 {line} 行。已视为 O。</translation>
    </message>
    <message>
      <source>{device} ({name}) has compute capability {capability}, and every build of LibTorch needs {oldest}.</source>
      <translation>{device}（{name}）的计算能力为 {capability}，而 LibTorch 的所有构建都至少需要 {oldest}。</translation>
    </message>
    <message>
      <source>{device} ({name}) has driver {driver}, and every build of LibTorch needs {oldest} or later.</source>
      <translation>{device}（{name}）的驱动为 {driver}，而 LibTorch 的所有构建都需要 {oldest} 或更高版本。</translation>
    </message>
    <message>
      <source>{device} ({name}) has no {precision}.</source>
      <translation>{device}（{name}）不支持 {precision}。</translation>
    </message>
    <message>
      <source>{device} ({name}) or its driver {driver} is too old for this build, which uses CUDA {cuda}.</source>
      <translation>{device}（{name}）或其驱动 {driver} 过旧，不适用于使用 CUDA {cuda} 的此构建。</translation>
    </message>
    <message>
      <source>{device} is listed twice, and two workers cannot share a GPU.</source>
      <translation>{device} 列出了两次，而两个工作进程不能共用一个 GPU。</translation>
    </message>
    <message>
      <source>{entities} of {all} entities start or end inside what this model takes for one word, such as "{example}" on line {line}. It cannot find them exactly, so they count as mistakes.</source>
      <translation>{all} 个实体中有 {entities} 个在此模型视为一个词的内容中间开始或结束，如第 {line} 行的“{example}”。模型无法精确找到它们，因此计为错误。</translation>
    </message>
    <message>
      <source>{file} of "{name}" arrived with the wrong content, and was discarded.</source>
      <translation>收到的“{name}”的 {file} 内容有误，已丢弃。</translation>
    </message>
    <message>
      <source>{file} of "{name}" went on past the {size} that the Hub declared, and was cut off and discarded.</source>
      <translation>“{name}”的 {file} 超出了 Hub 声明的 {size}，已中止下载并丢弃。</translation>
    </message>
    <message>
      <source>{folder} holds a conversion to {format}, which is for other programs to run.</source>
      <translation>{folder} 中是转换为 {format} 的模型，供其他程序运行。</translation>
    </message>
    <message>
      <source>{folder} is a run that has not saved a model.</source>
      <translation>{folder} 是尚未保存模型的运行。</translation>
    </message>
    <message>
      <source>{folder} is not a model, but a folder inside it is.</source>
      <translation>{folder} 不是模型，但其中的一个文件夹是。</translation>
    </message>
    <message>
      <source>{folder} is the output folder of a Trainer. It has checkpoints, and no model of its own.</source>
      <translation>{folder} 是 Trainer 的输出文件夹。其中有检查点，但本身没有模型。</translation>
    </message>
    <message>
      <source>{frozen} layers are to be frozen, and the model has {layers}.</source>
      <translation>要冻结 {frozen} 层，而模型只有 {layers} 层。</translation>
    </message>
    <message>
      <source>{host} cannot be reached: {reason}</source>
      <translation>无法访问 {host}：{reason}</translation>
    </message>
    <message>
      <source>{host} has another version of Fettle: {theirs}, where this machine has {ours}.</source>
      <translation>{host} 上的 Fettle 版本不同：{theirs}，而本机是 {ours}。</translation>
    </message>
    <message>
      <source>{host} has no run in {folder}.</source>
      <translation>{host} 的 {folder} 中没有运行。</translation>
    </message>
    <message>
      <source>{host} refused the login: {reason}</source>
      <translation>{host} 拒绝了登录：{reason}</translation>
    </message>
    <message>
      <source>{host} refuses the upload to "{name}" (HTTP {status}): {reason}</source>
      <translation>{host} 拒绝上传到“{name}”（HTTP {status}）：{reason}</translation>
    </message>
    <message>
      <source>{host} sent something that Fettle does not accept: {detail}</source>
      <translation>{host} 发送了 Fettle 不接受的内容：{detail}</translation>
    </message>
    <message>
      <source>{key} cannot be searched, because all trials are judged on the same rows in the same way.</source>
      <translation>无法搜索 {key}，因为所有试验都在相同的行上以相同方式评判。</translation>
    </message>
    <message>
      <source>{key} cannot be used together with {needed}.</source>
      <translation>{key} 不能与 {needed} 同时使用。</translation>
    </message>
    <message>
      <source>{key} cannot be {value} when the task is {task}.</source>
      <translation>任务为 {task} 时，{key} 不能为 {value}。</translation>
    </message>
    <message>
      <source>{key} cannot be {value}.</source>
      <translation>{key} 不能为 {value}。</translation>
    </message>
    <message>
      <source>{key} cannot change when a run is resumed.</source>
      <translation>恢复运行时不能更改 {key}。</translation>
    </message>
    <message>
      <source>{key} has no effect without {needed}.</source>
      <translation>没有 {needed} 时，{key} 不起作用。</translation>
    </message>
    <message>
      <source>{key} has no effect, because the validation rows come from a file of their own.</source>
      <translation>{key} 不起作用，因为验证行来自单独的文件。</translation>
    </message>
    <message>
      <source>{key} is not set.</source>
      <translation>未设置 {key}。</translation>
    </message>
    <message>
      <source>{key} is {value}, a list of one. That one value was used.</source>
      <translation>{key} 为 {value}，是只有一项的列表。已采用该值。</translation>
    </message>
    <message>
      <source>{key} is {value}, and Fettle always uses {own}.</source>
      <translation>{key} 为 {value}，而 Fettle 始终使用 {own}。</translation>
    </message>
    <message>
      <source>{key} is {value}, which Fettle cannot use, so it was left out.</source>
      <translation>{key} 为 {value}，Fettle 无法使用，已略去。</translation>
    </message>
    <message>
      <source>{key} must be a JSON object, in curly brackets.</source>
      <translation>{key} 必须是用花括号括起的 JSON 对象。</translation>
    </message>
    <message>
      <source>{key} names no file.</source>
      <translation>{key} 未指定文件。</translation>
    </message>
    <message>
      <source>{listed} devices are listed, and the launcher started {workers} {workers|worker|workers}. Each worker uses one device.</source>
      <translation>列出了 {listed} 台设备，而启动器启动了 {workers} 个工作进程。每个工作进程使用一台设备。</translation>
    </message>
    <message>
      <source>{misses} of {tokens} tokens differ, and the limit is {allowed}</source>
      <translation>{tokens} 个词元中有 {misses} 个不同，而上限为 {allowed}</translation>
    </message>
    <message>
      <source>{name} does not read the same tokens as this model, so it cannot be its reference.</source>
      <translation>{name} 读取的词元与此模型不同，因此不能作为其参考模型。</translation>
    </message>
    <message>
      <source>{name} holds paths of this machine. The uploaded copy does not.</source>
      <translation>{name} 中提到了本机的文件夹，上传的副本会将其略去。</translation>
    </message>
    <message>
      <source>{name} is damaged or missing, and the run has no checkpoint that can do without it. Its model was left as it is.</source>
      <translation>{name} 已损坏或缺失，且该运行没有不依赖它的检查点。其模型保持不变。</translation>
    </message>
    <message>
      <source>{name} is damaged or missing, so the run goes on from the earlier checkpoint at step {step}.</source>
      <translation>{name} 已损坏或缺失，因此运行从较早的第 {step} 步检查点继续。</translation>
    </message>
    <message>
      <source>{name} is in llama.cpp's GGUF format, which Fettle cannot train.</source>
      <translation>{name} 是 llama.cpp 的 GGUF 格式，Fettle 无法训练。</translation>
    </message>
    <message>
      <source>{name} must be a number from {lowest} to {highest}.</source>
      <translation>{name} 必须是 {lowest} 到 {highest} 之间的数。</translation>
    </message>
    <message>
      <source>{name} must be {expected}.</source>
      <translation>{name} 必须是 {expected}。</translation>
    </message>
    <message>
      <source>{name} was not uploaded, because the repository's .gitignore lists it.</source>
      <translation>{name} 未上传，因为它列在仓库的 .gitignore 中。</translation>
    </message>
    <message>
      <source>{option} is set to {earlier} by {first} and to {value} by {key}. The latter was taken.</source>
      <translation>{option} 被 {first} 设为 {earlier}，又被 {key} 设为 {value}。已采用后者。</translation>
    </message>
    <message>
      <source>{path} and the first run are compared on the {rows} validation rows that both have, against the newer run's labels. Rows whose label changed: {relabelled}.</source>
      <translation>{path} 与第一次运行在共有的 {rows} 个验证行上比较，以较新运行的标签为准。标签有变的行数：{relabelled}。</translation>
    </message>
    <message>
      <source>{path} cannot be read: {reason}.</source>
      <translation>无法读取 {path}：{reason}。</translation>
    </message>
    <message>
      <source>{path} cannot be written: {reason}.</source>
      <translation>无法写入 {path}：{reason}。</translation>
    </message>
    <message>
      <source>{path} changed while it was being copied.</source>
      <translation>{path} 在复制过程中发生了变化。</translation>
    </message>
    <message>
      <source>{path} could not be started: {reason}.</source>
      <translation>无法启动 {path}：{reason}。</translation>
    </message>
    <message>
      <source>{path} could not check the converted model: {detail}</source>
      <translation>{path} 无法检查转换后的模型：{detail}</translation>
    </message>
    <message>
      <source>{path} does not take the method {method}.</source>
      <translation>{path} 不接受 {method} 方法。</translation>
    </message>
    <message>
      <source>{path} exists, and holds something other than an earlier conversion to {format}.</source>
      <translation>{path} 已存在，且其中的内容不是之前转换为 {format} 的结果。</translation>
    </message>
    <message>
      <source>{path} has changed since its rows were scored.</source>
      <translation>{path} 在其各行评分之后发生了变化。</translation>
    </message>
    <message>
      <source>{path} has no text to check the conversion on.</source>
      <translation>{path} 中没有可用于检查转换的文本。</translation>
    </message>
    <message>
      <source>{path} has no validation results.</source>
      <translation>{path} 没有验证结果。</translation>
    </message>
    <message>
      <source>{path} has scored no test file.</source>
      <translation>{path} 未对测试文件评分。</translation>
    </message>
    <message>
      <source>{path} holds another search or cross-validation.</source>
      <translation>{path} 中已有另一次搜索或交叉验证。</translation>
    </message>
    <message>
      <source>{path} holds more than {limit} files.</source>
      <translation>{path} 中的文件超过 {limit} 个。</translation>
    </message>
    <message>
      <source>{path} holds no model that is trained for this: {reason}.</source>
      <translation>{path} 中没有为此训练过的模型：{reason}。</translation>
    </message>
    <message>
      <source>{path} holds something other than an earlier evaluation.</source>
      <translation>{path} 中的内容不是以前的评估。</translation>
    </message>
    <message>
      <source>{path} holds tables or splits, not a folder for each class: {names}.</source>
      <translation>{path} 中是表格或数据划分，而不是每个类别一个文件夹：{names}。</translation>
    </message>
    <message>
      <source>{path} holds the run's data or its results, which the predictions would replace.</source>
      <translation>{path} 保存着该次运行的数据或结果，预测会将其覆盖。</translation>
    </message>
    <message>
      <source>{path} is a cross-validation, which measures settings and leaves no one model.</source>
      <translation>{path} 是一次交叉验证，只用于衡量设置，不会留下单个模型。</translation>
    </message>
    <message>
      <source>{path} is a folder, where a text file was expected.</source>
      <translation>{path} 是文件夹，但此处需要文本文件。</translation>
    </message>
    <message>
      <source>{path} is a run of {host}, and its model is still there.</source>
      <translation>{path} 是 {host} 上的运行，其模型仍在那里。</translation>
    </message>
    <message>
      <source>{path} is an input or a part of the run, and the output would replace it.</source>
      <translation>{path} 是输入文件或运行的一部分，输出会覆盖它。</translation>
    </message>
    <message>
      <source>{path} is damaged, from line {line} on.</source>
      <translation>{path} 从第 {line} 行起已损坏。</translation>
    </message>
    <message>
      <source>{path} is neither a run that has ended nor an evaluation.</source>
      <translation>{path} 既不是已结束的运行，也不是评估。</translation>
    </message>
    <message>
      <source>{path} is neither a table nor a folder of classes.</source>
      <translation>{path} 既不是表格，也不是按类别组织的文件夹。</translation>
    </message>
    <message>
      <source>{path} is not a folder with a model's weights.</source>
      <translation>{path} 不是含有模型权重的文件夹。</translation>
    </message>
    <message>
      <source>{path} is not a model that writes text.</source>
      <translation>{path} 不是能生成文本的模型。</translation>
    </message>
    <message>
      <source>{path} is not a package of build {build} that starts on this machine: {reason}</source>
      <translation>{path} 不是能在本机启动的构建 {build} 的软件包：{reason}</translation>
    </message>
    <message>
      <source>{path} is not a run folder.</source>
      <translation>{path} 不是运行文件夹。</translation>
    </message>
    <message>
      <source>{path} is not an empty folder.</source>
      <translation>{path} 不是空文件夹。</translation>
    </message>
    <message>
      <source>{path} is not the copy of a run on a host.</source>
      <translation>{path} 不是主机上某次运行的副本。</translation>
    </message>
    <message>
      <source>{path} was validated on other rows or labels than the first run, so chance cannot be ruled out.</source>
      <translation>{path} 验证所用的行或标签与第一次运行不同，因此无法排除偶然因素。</translation>
    </message>
    <message>
      <source>{precision} is many times slower than fp32 on this processor.</source>
      <translation>在此处理器上，{precision} 比 fp32 慢许多倍。</translation>
    </message>
    <message>
      <source>{rows} {rows|row was|rows were} scored</source>
      <translation>已对 {rows} 行评分</translation>
    </message>
    <message>
      <source>{variable} forbids any contact with the Hub.</source>
      <translation>{variable} 禁止与 Hub 进行任何通信。</translation>
    </message>
    <message>
      <source>{variable} is "{value}", which names no interface of this machine. It has: {interfaces}.</source>
      <translation>{variable} 为“{value}”，不是本机的网络接口。本机有：{interfaces}。</translation>
    </message>
    <message>
      <source>{variable} is "{value}", which names no interface of this machine. This run does not need it.</source>
      <translation>{variable} 为“{value}”，不是本机的网络接口。本次运行不需要它。</translation>
    </message>
    <message>
      <source>{workers|# CPU worker|# CPU workers}</source>
      <translation>{workers} 个 CPU 工作进程</translation>
    </message>
    <message>
      <source>“Cheap, but it came late” → price, delivery</source>
      <translation>“便宜，但送晚了” → 价格、配送</translation>
    </message>
    <message>
      <source>“I was charged twice” → billing</source>
      <translation>“我被扣了两次款” → 账单</translation>
    </message>
    <message>
      <source>“Sturdy, with one loose thread” → 4 stars</source>
      <translation>“结实，有一处线头” → 4 星</translation>
    </message>
    <message>
      <source>“This is Marta from Leeds” → person, place</source>
      <translation>“我是来自利兹的玛尔塔” → 人物、地点</translation>
    </message>
  </context>
</TS>
