# The database behind the documented RP-FIRF figures: Swiss-Prot of January 2014.
# Install it with `sudo apt-get install metastudent-data`.
profiles:
  database: /usr/share/metastudent-data/dataset_201401/BPO/goasp.fasta
