literature_corpus:
  - citation_key: handbook_2020
    title: Guide de l'impôt, première édition
    year: "2020"
    type: handbook
    published_date: 2019-12
    effective_from: 2020-01-01
    effective_to: 2023-12-31
  - citation_key: handbook_2024
    title: Guide de l'impôt, deuxième édition
    year: 2024
    type: handbook
    published_date: 2023-12-15
    effective_from: 2024-01-01
    open_ended: true
    supersedes: handbook_2020
  - citation_key: study
    title: A study
    year: 2020
    doi: https://doi.org/10.1000/A
    arxiv_id: 1901.10000
events:
  - event_id: review
    date: 2022-06-15
    governed_by: handbook_2024
