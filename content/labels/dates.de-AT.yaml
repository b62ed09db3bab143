month_1: Jänner
