float unused;
