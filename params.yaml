# What to read.
catalog:
  # Paths or URLs. Several files make one catalogue.
  sources: [data/sample/catalog.csv]
  # The shop's own channels, if it has any: a table with title, product_id and optionally channel_id.
  channels:
  # Columns with unusual names, such as {title: Article text}. An empty name leaves a field out.
  columns: {}
  # Of CSV and JSON files, such as cp1252, gb18030 or utf-16; or one for each file: {old.csv: cp1252}.
  encoding: utf-8-sig
  # Decides what a price like 1.250 means. auto goes by the file's other prices.
  decimal_mark: auto
  # The sheet to read, if a workbook has products on several.
  sheet:
  # Brands that mean "no brand", besides the usual ones such as Unknown and Generic.
  placeholder_brands: []
  # Your own words for in stock or published, and their opposites, such as {On hold: false}.
  flag_words: {}
  # The gate fails if more of a file's rows are unusable. Duplicates don't count.
  max_bad_share: 0.3
  # So many unusable rows pass whatever their share, so that a small shop isn't refused.
  bad_rows_allowed: 5
  # A file past one of these is refused.
  limits:
    line_characters: 32000000
    field_characters: 2000000
    # After decompression.
    file_megabytes: 50000
    # For JSON arrays and workbooks, which are held in memory.
    unstreamed_megabytes: 1000
    # Decompressed size over compressed size.
    expansion: 250

# Where and how models run.
runtime:
  seed: 0
  # auto takes a CUDA GPU if there is one.
  device: auto
  # auto computes in bfloat16 where the hardware has it. Other x86 processors answer in int8.
  precision: auto

# Reading images, extracting, generating and scoring go shard by shard, and resume after a crash.
shards:
  rows: 16000
  # A Dask scheduler to run the shards on, such as tcp://10.0.0.5:8786.
  scheduler:

# A BERT-family model: its name on Hugging Face, or a folder.
backbone: sentence-transformers/all-MiniLM-L6-v2

# Held-out products, chosen by a hash of the title. Changing these moves products between splits.
split:
  extraction_validation: 0.1
  extraction_test: 0.2
  scenes_validation: 0.1
  scenes_test: 0.1

# Learning brands from the products that have one.
brand:
  # Fill a cell only where held-out rows are right at least this often.
  precision: 0.97
  # The stage fails below this held-out F1, given 100 rows to measure it on.
  min_f1: 0.6
  # Most products to learn from, rare values first.
  max_rows: 150000
  # Boosted trees that choose among runs of a product's words.
  ranker:
    trees: 250
    leaves: 48
    learning_rate: 0.1
    # Most products that the trees learn from.
    examples: 60000
  model: ranker
  # A transformer that gives the ranker a second opinion on doubtful titles, mostly those of new brands.
  reader:
    # Without it the ranker is faster.
    enabled: true
    # Of the backbone.
    layers: 3
    # Stops at `steps` updates or `epochs` passes, whichever comes first.
    training:
      steps: 1600
      epochs: 2
      batch_size: 32
      learning_rate: 0.0003
  # OpenBrand. Without characters it is OpenTag, and then without attention a BiLSTM-CRF.
  openbrand:
    characters: cnn
    attention: true
    crf: true
    # A GloVe text file. Without one, word vectors start from the backbone's.
    glove:
    word_size: 100
    character_size: 30
    hidden_size: 100
    dropout: 0.3
    # Stop after this many epochs without a lower validation loss.
    patience: 10
    # Stops at `steps` updates or `epochs` passes, whichever comes first.
    training:
      steps: 10000
      epochs: 100
      batch_size: 128
      learning_rate: 0.001

# Learning part numbers from the products that have one.
mpn:
  # Fill a cell only where held-out rows are right at least this often.
  precision: 0.97
  # The stage fails below this held-out F1, given 100 rows to measure it on.
  min_f1: 0.6
  # Most products to learn from, rare values first.
  max_rows: 150000
  # Boosted trees that choose among runs of a product's words.
  ranker:
    trees: 250
    leaves: 48
    learning_rate: 0.1
    # Most products that the trees learn from.
    examples: 60000
  model: ranker
  # The character-level dilated CNN.
  dilated_cnn:
    channels: 64
    # Each doubles the dilation; 9 see 1,000 characters.
    blocks: 9
    # Stops at `steps` updates or `epochs` passes, whichever comes first.
    training:
      steps: 3000
      epochs: 10
      batch_size: 32
      learning_rate: 0.002

# Filling the catalogue's empty cells.
enrich:
  # Replaces the thresholds that training measured.
  min_confidence:

# Text in product images.
ocr:
  # Download each product's image_url too. Local files in `images` are always read.
  fetch_urls: false
  images_per_product: 4
  # The most relevant lines become the generator's side information.
  lines_kept: 3

# Adapting the backbone to the shop's text.
pretrain:
  # Stops at `steps` updates or `epochs` passes, whichever comes first.
  training:
    steps: 240
    epochs: 1
    batch_size: 32
    learning_rate: 5e-05
  # Size of the sample that it learns from.
  products: 10000
  max_tokens: 40
  # Gate: accuracy at telling a product's attributes from another's.
  min_consistency: 0.4

# Matching scenes to products. Add your own scenes in data/scenes/.
match:
  starter_scenes: true

# Product-title pairs to learn from.
pairs:
  # A weaker match is neither a candidate nor a training pair.
  min_match_score: 0.65
  # Matches taken for each kind of a scene.
  most_per_kind: 12
  # A scene with fewer kinds in stock teaches nothing.
  min_kinds: 3

# Phrases in product copy, images and categories, and the model that tells which name a scene.
phrases:
  # Only this many of the most frequent are considered.
  most: 12000
  # Gate.
  min_auc: 0.7

# The classifier that tells scene titles from other text about a product.
miner:
  # Stops at `steps` updates or `epochs` passes, whichever comes first.
  training:
    steps: 100
    epochs: 1
    batch_size: 32
    learning_rate: 0.0001
  # Gate.
  min_auc: 0.7

# Promoting phrases from product copy, images and categories to training pairs.
mine:
  # The miner's probability for the product and phrase.
  min_score: 0.3
  # The probability that the phrase names an occasion, activity or place.
  min_scene_score: 0.7
  most_per_phrase: 40

# The UniLM title generator.
generator:
  # Stops at `steps` updates or `epochs` passes, whichever comes first.
  training:
    steps: 1100
    epochs: 7
    batch_size: 32
    learning_rate: 0.0004
  max_input_tokens: 28
  # Share of the layers that a product's text goes through. The title goes through all.
  input_depth: 0.33
  max_title_tokens: 20
  # Gate: mean probability of a held-out title's token, given the ones before.
  min_token_probability: 0.01

# Writing titles for every product.
generate:
  beams: 4
  # Less probable titles are not kept.
  min_score: 0.25
  # Each week, so many unchanged products get new titles, oldest first. New and changed ones always do.
  weekly_products: 2000

# The SimCSE title encoder.
encoder:
  # Stops at `steps` updates or `epochs` passes, whichever comes first.
  training:
    steps: 60
    epochs: 2
    batch_size: 64
    learning_rate: 3e-05
  temperature: 0.05
  dropout: 0.1
  # Gate: share of held-out titles found again after their words are reordered.
  min_retrieval: 0.5

# Grouping titles that mean the same.
cluster:
  # Average linkage stops at this cosine. Lower gives fewer, broader channels.
  min_similarity: 0.85
  # Gate: share of all titles in one cluster.
  max_share: 0.5

# The model that spots repeated and cut-off titles.
coherence:
  # Stops at `steps` updates or `epochs` passes, whichever comes first.
  training:
    steps: 100
    epochs: 4
    batch_size: 64
    learning_rate: 0.0002
  # Gate.
  min_auc: 0.7

# The model that scores how well a product fits a title.
correlation:
  # Stops at `steps` updates or `epochs` passes, whichever comes first.
  training:
    steps: 700
    epochs: 3
    batch_size: 32
    learning_rate: 0.0001
  # Gate.
  min_auc: 0.6

# What the two quality models let through. A threshold of 0 switches its model off.
quality:
  min_coherence: 0.5
  min_correlation: 0.4
  # The estimated chance that a merchandiser keeps the product.
  min_fit: 0.8
  # The same in a discovered channel, where less is known.
  min_discovered_fit: 0.55
  # The title's probability, for a product that only the generator speaks for.
  min_generated_score: 0.4
  # The probability that a discovered title names an occasion, activity or place.
  min_scene_score: 0.9
  # The summed scores of the products that a discovered title was mined from or written for.
  min_discovered_support: 1.5
  # A discovered title closer than this to a known scene's is that scene again.
  max_discovered_similarity: 0.66
  # So is one with a larger share of its products among a single known scene's matches.
  max_discovered_overlap: 0.4
  # Only the most promising products of a cluster are scored.
  candidates_per_channel: 80
  # A known scene with this many better products on sale takes a doubtful one only for its variety.
  enough_candidates: 20

# The shape of a channel.
curation:
  min_products: 8
  # A channel of this size can bear two misfits.
  ample_products: 10
  max_products: 24
  min_kinds: 4
  max_per_kind: 4
  # Products that score less only serve to bring a channel up to its minimum.
  good_score: 0.965
  # From this score, they may also bring it up to ample_products, or add a sort that it lacks.
  fair_score: 0.88
  # A channel whose best min_products score less on average is not proposed.
  min_mean_score: 0.92
  # For a discovered channel, min_mean_score is this much lower, and good_score half as much.
  discovered_allowance: 0.17
  # With this many of over min_kinds sorts, other starters aren't proposed: a misfit can sink one.
  plenty_of_channels: 100
  # Nor then are starters whose best products score less on average.
  plenty_mean_score: 0.94
  # Waived for a brand with a larger share of the whole shop, and in a shop with too few brands.
  max_brand_share: 0.3
  # Share of its products that a channel may have in common with any other.
  max_overlap: 0.5
  # A product with one of these phrases in its title or last category level is never proposed.
  exclude:
    adult: [sex, sexy, sexual, erotic, dildo, bondage, fetish, condom, adult novelty, adult toy, personal 
        lubricant, bong]
    weapon: [firearm, rifle, handgun, shotgun, revolver, air pistol, air gun, bb gun, pellet gun, stun gun, 
        airsoft, ammunition, ammo, crossbow, broadhead, taser, pepper spray, switchblade, dagger, machete, 
        tomahawk, throwing knife, combat knife, tactical knife, brass knuckles, gunsmithing]
    hazardous chemical: [muriatic acid, hydrochloric acid, sulfuric acid, nitric acid, sodium hydroxide, lye, 
        etchant, pesticide, insecticide, herbicide, rodenticide, weed killer, rat poison, mouse poison, 
        fireworks]

# The shop import files of a release.
publish:
  # Starts every Shopify collection handle and WooCommerce tag, to keep the shop's own untouched.
  prefix: endcap-
  # false: importing leaves every channel's collection hidden. Set true once you show them to shoppers.
  shopify_visible: false

# How far a build may fall behind the last one. 1 turns a check off.
drift:
  # The share of the products, of those on sale, or of the known ids, that may go.
  max_product_loss: 0.3
  # The share of a column's values that may go.
  max_column_loss: 0.5
  # The share of the channels, or of the products in them, that may go.
  max_channel_loss: 0.4
  # How much the largest cluster's share of all product-title pairs may rise.
  max_cluster_gain: 0.25

# The weekly rebuild.
schedule:
  # When a week starts: minute, hour, day of the month, month, day of the week.
  cron: 0 3 * * MON
  # Such as Europe/Berlin.
  timezone: UTC
  # Of the Prefect server on 127.0.0.1, unless PREFECT_API_URL names another.
  port: 4200
  # For a stage that meets a passing fault. Failed gates and bad input are never retried.
  retries: 2
  retry_seconds: 300
  # A folder or URL to push to after each rebuild and publish that Prefect runs.
  backup:
